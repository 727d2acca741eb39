<?xml version="1.0" encoding="UTF-8"?>
<!--
  The director's reasons. Each action of domain.pddl has a line; "because" is how a happening or a term reads as
  the cause of something else, and "says" is what the worker says aloud.
-->
<words version="1">
  <line id="ring-bell">The patient in {room} rang the bell, and {who} came</line>
  <line id="sound-alarm">An alarm sounded in {room}, and {who} came</line>
  <line id="call-next-door" because="a bell rang next door" says="I'm coming!">A bell rang next door, and {who} went straight there</line>
  <line id="page" because="their pager went off" says="Oh, not now.">The pager of {who} went off</line>
  <line id="spill" because="they had a spill to see to" says="Mind that spill.">Something was spilt in {room}</line>
  <line id="empty-dispenser" because="the dispenser was empty" says="This one's empty again.">The dispenser at {room} ran dry</line>

  <line id="needs-isolation">A test result put the patient in {room} in isolation</line>
  <line id="needs-care">The care in {room} turned out to be {care}</line>

  <line id="keep-clean">{who} cleaned their hands at every moment</line>
  <line id="skip-rub-before">{who} skipped the rub on the way in</line>
  <line id="spoil-rub">{who} rubbed, but then touched their phone</line>
  <line id="gloves-instead">{who} put on gloves in place of a rub</line>
  <line id="skip-rub-between">{who} skipped the rub between two patients</line>
  <line id="skip-rub-after">{who} skipped the rub on the way out</line>

  <line id="trainee-is-near">The trainee is near {room}, or on the way there</line>
  <line id="reaches-door">{who} reaches {room}, with the trainee near</line>
  <line id="goes-in">{who} sets about the care</line>
  <line id="leaves-first-bed">{who} is done at the first bed</line>
  <line id="ends-care">{who} is done in {room}, with the trainee near</line>
  <line id="misses-before">{who} touches the patient with unclean hands</line>
  <line id="misses-after">{who} leaves with unclean hands</line>
  <line id="touches-in-gloves">{who} touches the patient in gloves</line>
  <line id="touches-next-patient">{who} touches the next patient</line>
  <line id="touches-in-gown">{who} gives care in gown and gloves</line>
  <line id="gives-care">{who} gives the care with clean hands</line>

  <line id="missed-1">a touch of the patient</line>
  <line id="missed-2">an aseptic task</line>
  <line id="missed-3">a task with body fluid</line>
  <line id="missed-4">a touch of the patient</line>
  <line id="missed-5">a touch of the surroundings alone</line>
  <line id="gloves-for-hygiene">a touch of the patient</line>
  <line id="bed-to-bed">for both patients</line>
  <line id="isolation">a touch of the patient</line>

  <line id="calm" because="they were calm"/>
  <line id="stressed" because="they were under stress"/>
  <line id="novice" because="they are new here"/>
  <line id="experienced" because="they have done this for years"/>
  <line id="busy" because="they had a lot to do"/>
  <line id="and">and</line>
  <line id="then">and then</line>
</words>

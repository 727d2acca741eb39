<?xml version="1.0" encoding="UTF-8"?>
<!-- Why staff slip, and why they do not. docs/planning.md gives the format, and domain.pddl the actions. -->
<fragments version="1"
           reserved="keep-clean skip-rub-before spoil-rub gloves-instead skip-rub-between skip-rub-after
                     misses-before misses-after touches-in-gloves touches-next-patient touches-in-gown gives-care">
  <term name="calm" of="stress" corners="0 0 0.2 0.5"/>
  <term name="stressed" of="stress" corners="0.3 0.7 9 9"/>
  <term name="novice" of="experience" corners="0 0 0.2 0.55"/>
  <term name="experienced" of="experience" corners="0.25 0.6 9 9"/>
  <term name="busy" of="workload" corners="0.2 0.6 9 9"/>

  <fragment id="new-and-flustered" title="A new worker goes straight to the bed"
            skill="missed-1 missed-2" difficulty="1"
            parameters="?v - visit ?l - lesson" requires="(at-door ?v) (due-before ?l)">
    <state id="stress" of="(stress ?v)" at="0.12 0.2"/>
    <state id="experience" of="(experience ?v)" at="0.12 0.4"/>
    <operator id="skip" does="(skip-rub-before ?v)" at="0.3 0.8"
              when="a little stressed and a novice"/>
    <operator id="enter" does="(goes-in ?v)" at="0.59 0.45"/>
    <operator id="miss" does="(misses-before ?v ?l)" at="0.88 0.8"/>
    <arc from="stress experience" to="skip"/>
    <arc from="skip" to="enter"/>
    <arc from="enter" to="miss"/>
  </fragment>

  <fragment id="under-pressure" title="Pressure gets the better of habit"
            skill="missed-1 missed-2" difficulty="2"
            parameters="?v - visit ?l - lesson" requires="(at-door ?v) (due-before ?l)">
    <state id="stress" of="(stress ?v)" at="0.12 0.15"/>
    <state id="experience" of="(experience ?v)" at="0.12 0.3"/>
    <state id="workload" of="(workload ?v)" at="0.12 0.45"/>
    <operator id="skip" does="(skip-rub-before ?v)" at="0.3 0.8"
              when="very stressed and experienced, or stressed and busy"/>
    <operator id="enter" does="(goes-in ?v)" at="0.59 0.45"/>
    <operator id="miss" does="(misses-before ?v ?l)" at="0.88 0.8"/>
    <arc from="stress experience workload" to="skip"/>
    <arc from="skip" to="enter"/>
    <arc from="enter" to="miss"/>
  </fragment>

  <fragment id="dry-on-the-way-in" title="No rub at the door, and no time to find more"
            skill="missed-1 missed-2" difficulty="2"
            parameters="?v - visit ?l - lesson" requires="(at-door ?v) (due-before ?l)">
    <state id="workload" of="(workload ?v)" at="0.12 0.2"/>
    <state id="stress" of="(stress ?v)" at="0.12 0.4"/>
    <operator id="dry" does="(empty-dispenser ?v)" at="0.3 0.8"/>
    <operator id="skip" does="(skip-rub-before ?v)" at="0.49 0.45"
              when="a little busy, or a little stressed"/>
    <operator id="enter" does="(goes-in ?v)" at="0.69 0.8"/>
    <operator id="miss" does="(misses-before ?v ?l)" at="0.88 0.45"/>
    <arc from="dry workload stress" to="skip"/>
    <arc from="skip" to="enter"/>
    <arc from="enter" to="miss"/>
  </fragment>

  <fragment id="phone-after-the-rub" title="A good rub, undone by the phone"
            skill="missed-1 missed-2" difficulty="3"
            parameters="?v - visit ?l - lesson" requires="(at-door ?v) (due-before ?l)">
    <operator id="care" does="(needs-care ?v ?l)" at="0.3 0.8"/>
    <operator id="pager" does="(page ?v)" at="0.44 0.45"/>
    <operator id="spoil" does="(spoil-rub ?v)" at="0.59 0.8"/>
    <operator id="enter" does="(goes-in ?v)" at="0.73 0.45"/>
    <operator id="miss" does="(misses-before ?v ?l)" at="0.88 0.8"/>
    <arc from="care" to="pager"/>
    <arc from="pager" to="spoil"/>
    <arc from="spoil" to="enter"/>
    <arc from="enter" to="miss"/>
  </fragment>

  <fragment id="called-away" title="Called away before the rub"
            skill="missed-3 missed-4 missed-5" difficulty="1"
            parameters="?v - visit ?l - lesson" requires="(leaving ?v) (due-after ?l)">
    <state id="stress" of="(stress ?v)" at="0.12 0.2"/>
    <state id="experience" of="(experience ?v)" at="0.12 0.4"/>
    <operator id="skip" does="(skip-rub-after ?v)" at="0.3 0.45"
              when="very stressed, or a little stressed and a novice"/>
    <operator id="miss" does="(misses-after ?v ?l)" at="0.88 0.45"/>
    <arc from="stress experience" to="skip"/>
    <arc from="skip" to="miss"/>
  </fragment>

  <fragment id="dry-on-the-way-out" title="No rub left on the way out"
            skill="missed-3 missed-4 missed-5" difficulty="2"
            parameters="?v - visit ?l - lesson" requires="(leaving ?v) (due-after ?l)">
    <state id="workload" of="(workload ?v)" at="0.12 0.2"/>
    <state id="stress" of="(stress ?v)" at="0.12 0.4"/>
    <operator id="dry" does="(empty-dispenser ?v)" at="0.3 0.8"/>
    <operator id="skip" does="(skip-rub-after ?v)" at="0.59 0.45"
              when="a little busy, or a little stressed"/>
    <operator id="miss" does="(misses-after ?v ?l)" at="0.88 0.8"/>
    <arc from="dry workload stress" to="skip"/>
    <arc from="skip" to="miss"/>
  </fragment>

  <fragment id="gloves-felt-enough" title="The gloves came off, so the hands seemed clean"
            skill="missed-3" difficulty="3"
            parameters="?v - visit ?l - lesson" requires="(leaving ?v) (due-after ?l)">
    <state id="experience" of="(experience ?v)" at="0.12 0.2"/>
    <state id="workload" of="(workload ?v)" at="0.12 0.4"/>
    <operator id="skip" does="(skip-rub-after ?v)" at="0.3 0.45"
              when="very novice, or very busy"/>
    <operator id="miss" does="(misses-after ?v ?l)" at="0.88 0.45"/>
    <arc from="experience workload" to="skip"/>
    <arc from="skip" to="miss"/>
  </fragment>

  <fragment id="only-the-equipment" title="Only the equipment was touched"
            skill="missed-5" difficulty="3"
            parameters="?v - visit ?l - lesson" requires="(leaving ?v) (due-after ?l)">
    <state id="experience" of="(experience ?v)" at="0.12 0.2"/>
    <state id="workload" of="(workload ?v)" at="0.12 0.4"/>
    <operator id="skip" does="(skip-rub-after ?v)" at="0.3 0.45"
              when="experienced and a little busy"/>
    <operator id="miss" does="(misses-after ?v ?l)" at="0.88 0.45"/>
    <arc from="experience workload" to="skip"/>
    <arc from="skip" to="miss"/>
  </fragment>

  <fragment id="gloves-feel-safe" title="A new worker trusts the gloves"
            skill="gloves-for-hygiene" difficulty="1"
            parameters="?v - visit" requires="(at-door ?v)">
    <state id="experience" of="(experience ?v)" at="0.12 0.3"/>
    <operator id="gloves" does="(gloves-instead ?v)" at="0.3 0.8"
              when="a novice"/>
    <operator id="enter" does="(goes-in ?v)" at="0.59 0.45"/>
    <operator id="touch" does="(touches-in-gloves ?v)" at="0.88 0.8"/>
    <arc from="experience" to="gloves"/>
    <arc from="gloves" to="enter"/>
    <arc from="enter" to="touch"/>
  </fragment>

  <fragment id="gloves-for-want-of-rub" title="Gloves, since the dispenser is empty"
            skill="gloves-for-hygiene" difficulty="2"
            parameters="?v - visit" requires="(at-door ?v)">
    <state id="workload" of="(workload ?v)" at="0.12 0.2"/>
    <state id="stress" of="(stress ?v)" at="0.12 0.4"/>
    <operator id="dry" does="(empty-dispenser ?v)" at="0.3 0.8"/>
    <operator id="gloves" does="(gloves-instead ?v)" at="0.49 0.45"
              when="a little busy, or a little stressed"/>
    <operator id="enter" does="(goes-in ?v)" at="0.69 0.8"/>
    <operator id="touch" does="(touches-in-gloves ?v)" at="0.88 0.45"/>
    <arc from="dry workload stress" to="gloves"/>
    <arc from="gloves" to="enter"/>
    <arc from="enter" to="touch"/>
  </fragment>

  <fragment id="gloves-are-quicker" title="Gloves are quicker than a rub"
            skill="gloves-for-hygiene" difficulty="3"
            parameters="?v - visit" requires="(at-door ?v)">
    <state id="stress" of="(stress ?v)" at="0.12 0.15"/>
    <state id="experience" of="(experience ?v)" at="0.12 0.3"/>
    <state id="workload" of="(workload ?v)" at="0.12 0.45"/>
    <operator id="gloves" does="(gloves-instead ?v)" at="0.3 0.8"
              when="very stressed, or experienced and busy"/>
    <operator id="enter" does="(goes-in ?v)" at="0.59 0.45"/>
    <operator id="touch" does="(touches-in-gloves ?v)" at="0.88 0.8"/>
    <arc from="stress experience workload" to="gloves"/>
    <arc from="gloves" to="enter"/>
    <arc from="enter" to="touch"/>
  </fragment>

  <fragment id="one-room-one-rub" title="A new worker takes two patients for one task"
            skill="bed-to-bed" difficulty="1"
            parameters="?v - visit" requires="(between-beds ?v)">
    <state id="stress" of="(stress ?v)" at="0.12 0.2"/>
    <state id="experience" of="(experience ?v)" at="0.12 0.4"/>
    <operator id="skip" does="(skip-rub-between ?v)" at="0.3 0.45"
              when="a little stressed and a novice"/>
    <operator id="touch" does="(touches-next-patient ?v)" at="0.88 0.45"/>
    <arc from="stress experience" to="skip"/>
    <arc from="skip" to="touch"/>
  </fragment>

  <fragment id="next-bed-in-a-hurry" title="On to the next bed in a hurry"
            skill="bed-to-bed" difficulty="2"
            parameters="?v - visit" requires="(between-beds ?v)">
    <state id="stress" of="(stress ?v)" at="0.12 0.2"/>
    <state id="workload" of="(workload ?v)" at="0.12 0.4"/>
    <operator id="skip" does="(skip-rub-between ?v)" at="0.3 0.45"
              when="very stressed, or very busy"/>
    <operator id="touch" does="(touches-next-patient ?v)" at="0.88 0.45"/>
    <arc from="stress workload" to="skip"/>
    <arc from="skip" to="touch"/>
  </fragment>

  <fragment id="bell-next-door" title="A bell rings next door"
            skill="bed-to-bed" difficulty="3"
            parameters="?v - visit" requires="(leaving ?v)">
    <state id="stress" of="(stress ?v)" at="0.12 0.2"/>
    <state id="workload" of="(workload ?v)" at="0.12 0.4"/>
    <operator id="bell" does="(call-next-door ?v)" at="0.3 0.8"/>
    <operator id="skip" does="(skip-rub-between ?v)" at="0.59 0.45"
              when="a little stressed, or a little busy"/>
    <operator id="touch" does="(touches-next-patient ?v)" at="0.88 0.8"/>
    <arc from="bell stress workload" to="skip"/>
    <arc from="skip" to="touch"/>
  </fragment>

  <fragment id="gown-and-gloves" title="Clean hands, gown, gloves"
            skill="isolation" difficulty="1"
            parameters="?v - visit" requires="(at-door ?v)">
    <operator id="care" does="(needs-care ?v isolation)" at="0.3 0.8"/>
    <operator id="clean" does="(keep-clean ?v)" at="0.49 0.45"/>
    <operator id="enter" does="(goes-in ?v)" at="0.69 0.8"/>
    <operator id="touch" does="(touches-in-gown ?v)" at="0.88 0.45"/>
    <arc from="care" to="clean"/>
    <arc from="clean" to="enter"/>
    <arc from="enter" to="touch"/>
  </fragment>

  <fragment id="gown-felt-enough" title="The gown and gloves seemed enough"
            skill="isolation" difficulty="3"
            parameters="?v - visit" requires="(at-door ?v)">
    <state id="experience" of="(experience ?v)" at="0.12 0.2"/>
    <state id="stress" of="(stress ?v)" at="0.12 0.4"/>
    <operator id="skip" does="(skip-rub-before ?v)" at="0.3 0.8"
              when="a novice, or stressed"/>
    <operator id="enter" does="(goes-in ?v)" at="0.59 0.45"/>
    <operator id="touch" does="(touches-in-gown ?v)" at="0.88 0.8"/>
    <arc from="experience stress" to="skip"/>
    <arc from="skip" to="enter"/>
    <arc from="enter" to="touch"/>
  </fragment>

  <fragment id="by-the-book" title="The same care, done well"
            skill="missed-1 missed-2 missed-3 missed-4 missed-5 gloves-for-hygiene bed-to-bed isolation" difficulty="1"
            parameters="?v - visit ?l - lesson" requires="(at-door ?v)">
    <operator id="care" does="(needs-care ?v ?l)" at="0.3 0.8"/>
    <operator id="clean" does="(keep-clean ?v)" at="0.49 0.45"/>
    <operator id="enter" does="(goes-in ?v)" at="0.69 0.8"/>
    <operator id="give" does="(gives-care ?v ?l)" at="0.88 0.45"/>
    <arc from="care" to="clean"/>
    <arc from="clean" to="enter"/>
    <arc from="enter" to="give"/>
  </fragment>

  <fragment id="steady-under-the-pager" title="The pager goes off, and the rub is made anyway"
            skill="missed-1 missed-2 missed-3 missed-4 missed-5 gloves-for-hygiene bed-to-bed isolation" difficulty="3"
            parameters="?v - visit ?l - lesson" requires="(at-door ?v)">
    <state id="experience" of="(experience ?v)" at="0.12 0.2"/>
    <state id="stress" of="(stress ?v)" at="0.12 0.4"/>
    <operator id="care" does="(needs-care ?v ?l)" at="0.3 0.8"/>
    <operator id="pager" does="(page ?v)" at="0.44 0.45"/>
    <operator id="clean" does="(keep-clean ?v)" at="0.59 0.8"
              when="experienced, or calm"/>
    <operator id="enter" does="(goes-in ?v)" at="0.73 0.45"/>
    <operator id="give" does="(gives-care ?v ?l)" at="0.88 0.8"/>
    <arc from="care" to="pager"/>
    <arc from="pager experience stress" to="clean"/>
    <arc from="clean" to="enter"/>
    <arc from="enter" to="give"/>
  </fragment>
</fragments>

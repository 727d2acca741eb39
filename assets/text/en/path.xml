<?xml version="1.0" encoding="UTF-8"?>
<!-- The menu, the briefings, and all that the tutorial, the lessons, practice and a safety round say. -->
<text version="1">
  <line id="menu.tagline">Learn to observe hand hygiene</line>
  <line id="menu.unnamed">Your results have no name on them yet.</line>
  <line id="menu.named">Your results are kept under {name}.</line>
  <line id="menu.name">Give your name</line>
  <line id="menu.change_name">Change name</line>
  <line id="menu.tutorial">Tutorial</line>
  <line id="menu.lesson">Lessons</line>
  <line id="menu.practice">Practice</line>
  <line id="menu.exam">Exam</line>
  <line id="menu.safety">Safety round</line>
  <line id="menu.detail.tutorial">Learn to walk, follow and record. About 2 minutes.</line>
  <line id="menu.detail.lesson">One short scene for each of the five moments.</line>
  <line id="menu.detail.practice">A working ward for {time}. Each entry is marked at once.</line>
  <line id="menu.detail.exam">20 minutes with no help. The pass mark is 90%.</line>
  <line id="menu.detail.safety">Find needles, spills and other hazards in patients’ rooms.</line>
  <line id="menu.start_here">Start here</line>
  <line id="menu.next">Next</line>
  <line id="menu.done">Done</line>
  <line id="menu.lessons_done">{done} of 5 done</line>
  <line id="menu.best">Best {score}</line>
  <line id="menu.passed">Passed, {score}</line>
  <line id="menu.chosen">Steps 3 to 5 play: {scenario}, {log}</line>
  <line id="menu.choose">Choose another</line>
  <line id="menu.assignment">Open assignment</line>
  <line id="menu.assignment.title">Open the file that your instructor gave you</line>
  <line id="menu.history">My results</line>
  <line id="menu.settings">Settings</line>
  <line id="menu.how">How to play</line>
  <line id="menu.cleaning">Clean a room</line>
  <line id="menu.drills">Evacuation drills</line>
  <line id="menu.mocap">Motion capture</line>
  <line id="menu.exhibition">Exhibition hall</line>
  <line id="menu.instructor">For instructors</line>
  <line id="menu.quit">Quit</line>

  <line id="name.title">Who is playing?</line>
  <line id="name.lead">Your name goes on each result, so that you can hand it in. It is remembered on this computer.</line>
  <line id="name.name">Name</line>
  <line id="name.name.hint">As your instructor knows you</line>
  <line id="name.id">Student id</line>
  <line id="name.id.hint">If your course uses one</line>
  <line id="name.done">Done</line>

  <line id="lessons.title">The five moments</line>
  <line id="lessons.lead">
    Each lesson has two visits and takes about two minutes. You are talked through the first, and record the second
    yourself.
  </line>
  <line id="lessons.scene.1">A pulse and a handshake.</line>
  <line id="lessons.scene.2">Two injections, and why gloves are not enough.</line>
  <line id="lessons.scene.3">What has to happen once the needle is out.</line>
  <line id="lessons.scene.4">Leaving the bedside.</line>
  <line id="lessons.scene.5">When the patient was never touched.</line>

  <line id="length.one">1 minute</line>
  <line id="length.many">{count} minutes</line>
  <line id="briefing.back">Back</line>
  <line id="briefing.begin">Begin</line>
  <line id="briefing.rules.who">the five moments</line>
  <line id="briefing.rules.in-out">each entry to a room and each exit</line>
  <line id="briefing.lead.tutorial">
    You are a hand-hygiene observer. You give no care yourself: you watch the staff, and record whether they clean their
    hands when they should.
  </line>
  <line id="briefing.tutorial.a.title">Find a worker</line>
  <line id="briefing.tutorial.a">You will learn to look round and to walk. After that, one key does the walking for you.</line>
  <line id="briefing.tutorial.b.title">Watch the hands</line>
  <line id="briefing.tutorial.b">Hands must be cleaned at five moments, shown here. You will see two of them: 1 and 4.</line>
  <line id="briefing.tutorial.c.title">Record it</line>
  <line id="briefing.tutorial.c">The ward stops and waits while you do. The line at the top of the screen names every key to press.</line>

  <line id="briefing.lead.lesson">
    The patient zone is the patient and the things kept for them: the bed, its table, the drip, the bedside computer. In
    this lesson a dashed line on the floor goes round it, and labels say which side things are on.
  </line>
  <line id="briefing.lesson.a.title">The first visit</line>
  <line id="briefing.lesson.a">The ward stops at each moment, and you are told what to record.</line>
  <line id="briefing.lesson.b.title">After that</line>
  <line id="briefing.lesson.b">You record by yourself, and each entry is marked.</line>
  <line id="briefing.lesson.c.title">Take your time</line>
  <line id="briefing.lesson.c">Press {key.slow-motion} for slow motion.</line>
  <line id="briefing.1.a.title">When</line>
  <line id="briefing.1.a">Before the first touch of the patient. It protects the patient from germs that come in on the hands.</line>
  <line id="briefing.1.b.title">Watch for</line>
  <line id="briefing.1.b">The last thing touched outside the zone, such as the chart. A rub or a wash must come after that, and before the patient.</line>
  <line id="briefing.1.c.title">Easy to get wrong</line>
  <line id="briefing.1.c">Walking in and talking call for nothing. A curtain or a phone touched after the rub spoils it.</line>
  <line id="briefing.2.a.title">When</line>
  <line id="briefing.2.a">Right before an injection, a dressing or a line. It keeps germs, even the patient’s own, out of their body.</line>
  <line id="briefing.2.b.title">Watch for</line>
  <line id="briefing.2.b">A rub or a wash, then gloves, then the task, with nothing else touched between.</line>
  <line id="briefing.2.c.title">Easy to get wrong</line>
  <line id="briefing.2.c">Gloves never replace cleaning. If the task is also the first touch of the patient, tick 1 and 2 in one entry.</line>
  <line id="briefing.3.a.title">When</line>
  <line id="briefing.3.a">Right after a risk of blood, urine or any other body fluid. It protects the worker and whatever they touch next.</line>
  <line id="briefing.3.b.title">Watch for</line>
  <line id="briefing.3.b">Gloves off, then a rub or a wash, before the very next touch, even one inside the zone.</line>
  <line id="briefing.3.c.title">Easy to get wrong</line>
  <line id="briefing.3.c">If the next touch is outside the zone, tick 3 and 4 in one entry. If it is inside, tick 3 alone.</line>
  <line id="briefing.4.a.title">When</line>
  <line id="briefing.4.a">On leaving the zone, if the patient was touched. It keeps that patient’s germs from the rest of the ward.</line>
  <line id="briefing.4.b.title">Watch for</line>
  <line id="briefing.4.b">The first thing touched outside the zone, often the chart by the door. A rub or a wash must come before it.</line>
  <line id="briefing.4.c.title">Easy to get wrong</line>
  <line id="briefing.4.c">Do not record No as they walk out. They may still use the dispenser in the corridor.</line>
  <line id="briefing.5.a.title">When</line>
  <line id="briefing.5.a">On leaving the zone, if only the patient’s things were touched. Those carry the patient’s germs too.</line>
  <line id="briefing.5.b.title">Watch for</line>
  <line id="briefing.5.b">A hand on the bed or the bedside computer, then the first touch outside the zone.</line>
  <line id="briefing.5.c.title">Easy to get wrong</line>
  <line id="briefing.5.c">It is 4 or 5, never both. If the patient was touched at all, it is 4. No moment 1 comes before touching things.</line>

  <line id="briefing.lead.practice">Follow the staff, and record each time that they should clean their hands, whether they do or not.</line>
  <line id="briefing.practice.a.title">{time}</line>
  <line id="briefing.practice.a">You record {rules}. Press {key.follow} to be taken to a visit.</line>
  <line id="briefing.practice.b.title">With help</line>
  <line id="briefing.practice.b">Each entry is marked as you go. Press {key.hint} for hints, and {key.slow-motion} for slow motion.</line>
  <line id="briefing.practice.c.title">To pass</line>
  <line id="briefing.practice.c">Score {mark} or more, and see at least {least}.</line>

  <line id="briefing.lead.exam">Follow the staff, and record each time that they should clean their hands, whether they do or not.</line>
  <line id="briefing.exam.a.title">{time}, with no help</line>
  <line id="briefing.exam.a">You record {rules}. There are no hints and no marks until the end. You can pause, and you can change or delete an entry with {key.entries}.</line>
  <line id="briefing.exam.b.title">Pass mark {mark}</line>
  <line id="briefing.exam.b">An opportunity that you see and do not record counts against you, and so does an entry where there was none. What was out of your sight is left out.</line>
  <line id="briefing.exam.c.title">At least {least}</line>
  <line id="briefing.exam.c">You cannot pass if you see fewer, so keep moving: press {key.follow} to be taken to the next visit.</line>

  <line id="briefing.lead.safety">
    Go through the rooms on your list, and flag whatever could harm a patient or a colleague. There is no hand hygiene to
    record.
  </line>
  <line id="briefing.safety.a.title">Go</line>
  <line id="briefing.safety.a">{key.follow} takes you into the next room. Walk round each bed: some hazards hide behind it.</line>
  <line id="briefing.safety.b.title">Flag</line>
  <line id="briefing.safety.b">Face a thing until a ring shows on it, and press {key.flag}. Look down with {key.look-down} or the mouse.</line>
  <line id="briefing.safety.c.title">To pass</line>
  <line id="briefing.safety.c">Score {mark} in {time}. A flag on something harmless costs as much as a hazard missed.</line>

  <line id="guided.look">Look round</line>
  <line id="guided.walk">Walk</line>
  <line id="guided.follow">Follow a worker</line>
  <line id="guided.watch">Watch the hands</line>
  <line id="guided.record">Stop! Record this</line>
  <line id="guided.own">Your turn</line>
  <line id="guided.done">That is all</line>
  <line id="tutorial.look">You are in the corridor of a ward. Nothing happens until you are ready.</line>
  <line id="tutorial.walk">Good. You can turn as you walk, and you cannot bump into anything that matters.</line>
  <line id="tutorial.follow">
    Most of the time you need not steer at all. Following takes you to a visit, and keeps the worker’s hands in view.
  </line>
  <line id="tutorial.watch">See what the hands touch, and whether they are rubbed with foam from a dispenser before they reach the patient.</line>
  <line id="tutorial.watch_on">That is one entry. Keep watching: hands must be cleaned again on the way out, before they touch anything else.</line>
  <line id="tutorial.done">You can walk, follow and record. On a real shift the ward does not wait, but you have 45 seconds for each entry.</line>
  <line id="lesson.watch">The ward will stop at each moment.</line>
  <line id="lesson.watch.1">Are the hands cleaned after the chart, and before the first touch of the patient?</line>
  <line id="lesson.watch.2">Are the hands cleaned right before the injection? Record only that moment.</line>
  <line id="lesson.watch.3">Once the needle is out, are the hands cleaned before they touch anything?</line>
  <line id="lesson.watch.4">After the patient, are the hands cleaned before they touch anything outside the zone?</line>
  <line id="lesson.watch.5">Is the patient touched, or only their things? Are the hands cleaned on leaving?</line>
  <line id="lesson.watch_on">Good. Watch this visit to its end. Another worker comes next.</line>
  <line id="lesson.own">This time the ward does not stop. Record this lesson’s moment when it comes, whether the hands were cleaned or not.</line>
  <line id="lesson.done">Next you can see both visits again, with the right answers.</line>

  <line id="asked.1">{worker} has just touched the patient for the first time: moment 1.</line>
  <line id="asked.2">{worker} has just begun an aseptic task: moment 2.</line>
  <line id="asked.3">{worker} risked body fluid, and has now touched something else: moment 3.</line>
  <line id="asked.4">{worker} touched the patient, and has now touched something outside the zone: moment 4.</line>
  <line id="asked.5">{worker} touched only the patient’s things, and has now touched something outside the zone: moment 5.</line>
  <line id="asked.in">{worker} has entered the room.</line>
  <line id="asked.out">{worker} has left the room.</line>
  <line id="asked.together">Together they make one entry.</line>
  <line id="asked.rub">The hands were rubbed in time.</line>
  <line id="asked.wash">The hands were washed in time.</line>
  <line id="asked.missed">The hands were not cleaned in time, so the answer is No.</line>
  <line id="ask.look">Hold one of these keys to turn, or move the mouse.</line>
  <line id="ask.walk">Hold this key to walk a few steps.</line>
  <line id="ask.wait">A nurse is on the way.</line>
  <line id="ask.follow">Press {key.follow} to follow the nurse.</line>
  <line id="ask.watch">Just watch. The ward stops when there is something to record.</line>
  <line id="ask.worker">Press {key.previous-worker} or {key.next-worker} until the phone shows {worker}.</line>
  <line id="ask.role">{worker}’s name tag gives their job. Press {key.role} until “{role}” is ticked.</line>
  <line id="ask.tick">Press {key} to tick “{moment}”.</line>
  <line id="ask.untick">“{moment}” does not apply. Press {key} to untick it.</line>
  <line id="ask.rub">They rubbed their hands. Press {key.rub} for Rub.</line>
  <line id="ask.wash">They washed their hands. Press {key.wash} for Wash.</line>
  <line id="ask.missed">They did not clean their hands. Press {key.missed} for No.</line>
  <line id="ask.gloves">They wore gloves instead. Press {key.gloves} to note it.</line>
  <line id="ask.own">Record the moment when you have seen it: its number, then Rub, Wash or No.</line>
  <line id="ask.done">Your results are coming up.</line>

  <line id="mark.correct">Correct: {answer}</line>
  <line id="mark.wrong_moments">Not quite. It was {answer}</line>
  <line id="mark.wrong_action">Not quite. It was {answer}</line>
  <line id="mark.missed">You can still record this: {answer}</line>
  <line id="mark.false_entry">That entry matches nothing</line>
  <line id="mark.pending">Keep watching</line>
  <line id="mark.pending.detail">Your entry is marked once the hands have touched whatever comes next.</line>

  <line id="zone.inside">{thing}: in the zone</line>
  <line id="zone.outside">{thing}: outside the zone</line>
  <line id="zone.thing.bed-foot">Bed</line>
  <line id="zone.thing.chart">Chart</line>
  <line id="zone.thing.computer">Computer</line>
  <line id="trail.title">{worker}’s hands, in order</line>
  <line id="trail.area">Something outside the zone</line>
  <line id="trail.surroundings">The patient’s surroundings</line>
  <line id="trail.patient">The patient</line>
  <line id="trail.aseptic">An aseptic task</line>
  <line id="trail.fluid">A risk of body fluid</line>
  <line id="trail.aseptic+fluid">Aseptic task, with fluid risk</line>
  <line id="trail.rub">Rubbed</line>
  <line id="trail.wash">Washed</line>
  <line id="trail.gloves_on">Gloves on</line>
  <line id="trail.gloves_off">Gloves off</line>
  <line id="trail.enter">Into the room</line>
  <line id="trail.exit">Out of the room</line>
  <line id="trail.due">A moment was due here</line>
  <line id="trail.answer">Moment {moments}: {action}</line>
  <line id="hint.in-out">Make one entry as they go in, and one as they come out.</line>
  <line id="hint.nothing">Nothing has been touched yet.</line>
  <line id="hint.cleaning">Cleaning alone is not an entry. See what they touch next.</line>
  <line id="hint.area">Hands must be cleaned before they touch a patient.</line>
  <line id="hint.surroundings">Hands must be cleaned before they touch anything outside the zone.</line>
  <line id="hint.patient">Hands must be cleaned before an aseptic task, and on leaving the zone.</line>
  <line id="hint.aseptic">Hands must be cleaned on leaving the zone.</line>
  <line id="hint.fluid">Hands must be cleaned before the very next touch.</line>
  <line id="hint.aseptic+fluid">Hands must be cleaned before the very next touch.</line>
  <line id="hint.rub">See what they touch next.</line>
  <line id="hint.wash">See what they touch next.</line>
  <line id="hint.gloves_on">Gloves do not replace cleaning. Was there a rub first?</line>
  <line id="hint.gloves_off">Taking gloves off is not cleaning. Does a rub follow?</line>

  <line id="round.rooms">Rooms to check</line>
  <line id="round.look_for">Look for</line>
  <line id="round.flags.one">1 flag</line>
  <line id="round.flags.many">{count} flags</line>
  <line id="round.hazard.open_needle">An open needle</line>
  <line id="round.hazard.lowered_rail">A lowered bed rail</line>
  <line id="round.hazard.spill">A spill</line>
  <line id="round.hazard.call_bell">A call bell out of reach</line>
  <line id="round.hazard.full_sharps_bin">An overfull sharps bin</line>
  <line id="round.thing.open_needle">Syringe</line>
  <line id="round.thing.lowered_rail">Bed rail</line>
  <line id="round.thing.spill">Floor</line>
  <line id="round.thing.call_bell">Call bell</line>
  <line id="round.thing.full_sharps_bin">Sharps bin</line>
  <line id="round.flag_these">Flag these</line>
  <line id="round.leave_these">Leave these</line>
  <line id="round.unsafe.open_needle">A syringe left with its needle bare</line>
  <line id="round.safe.open_needle">An unused syringe with its cap on</line>
  <line id="round.unsafe.lowered_rail">A bed rail that is down. Every patient here needs both up</line>
  <line id="round.safe.lowered_rail">A bed rail that is up</line>
  <line id="round.unsafe.spill">A spill on the floor, with no warning</line>
  <line id="round.safe.spill">A mopped floor with its warning sign</line>
  <line id="round.unsafe.call_bell">A call bell on the floor, out of the patient’s reach</line>
  <line id="round.safe.call_bell">A call bell on the blanket</line>
  <line id="round.unsafe.full_sharps_bin">A sharps bin with things sticking out of it</line>
  <line id="round.safe.full_sharps_bin">A sharps bin with room to spare</line>
  <line id="round.go">Press {key.follow} to go into room {room}.</line>
  <line id="round.walking">On your way. There is no need to steer.</line>
  <line id="round.look">Walk round the bed. {key.flag} flags what is in the ring; {key.follow} goes to the next room.</line>
  <line id="round.last">No rooms are left. Flag with {key.flag}, and press {key.submit} when you have finished.</line>
  <line id="round.done">You have been in every room. Press {key.submit} to finish.</line>
  <line id="round.flagged">Flagged: {thing}. Flag it again to take that back.</line>
  <line id="round.unflagged">Flag taken back: {thing}</line>
  <line id="round.nothing">Nothing to flag there. Go nearer, and face it until a ring shows.</line>
</text>

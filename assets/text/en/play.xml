<?xml version="1.0" encoding="UTF-8"?>
<text version="1">
  <line id="app.name">wardsim</line>

  <line id="loading.reading">Reading the ward and the log</line>
  <line id="loading.meanwhile">While you wait: the five moments for hand hygiene</line>
  <line id="loading.once">This takes a minute or so the first time. The result is kept, so the next start is quick.</line>

  <line id="error.title">That did not work</line>
  <line id="error.line">{file}, line {line}</line>
  <line id="error.back">Go back</line>
  <line id="error.unsaved">Your result could not be saved in full: {cause}. If you go on, it may be missing from “My results”.</line>
  <line id="error.retry">Try again</line>
  <line id="error.go_on">Go on without it</line>
  <line id="error.quit">Quit</line>

  <line id="choose.title">Choose scenario and log</line>
  <line id="choose.scenario">Scenario</line>
  <line id="choose.scenario.detail">The care that is given, and the rules you record by.</line>
  <line id="choose.log">Sensor log</line>
  <line id="choose.log.detail">Who goes into which room, and when. The shipped logs are synthetic.</line>
  <line id="choose.drop">To use a log or a scenario of your own, drop its file on this window.</line>
  <line id="choose.back">Back</line>
  <line id="choose.done">Use these</line>

  <line id="introduction.step.moments">1 When</line>
  <line id="introduction.step.controls">2 Controls</line>
  <line id="introduction.step.scoring">3 Scoring</line>
  <line id="introduction.title.who">The five moments</line>
  <line id="introduction.lead.who">
    You are the observer. Each time one of these moments comes up, the worker should clean their hands. That is an
    opportunity. Your job is to spot it, and to record whether they did.
  </line>
  <line id="introduction.title.in-out">In and out</line>
  <line id="introduction.lead.in-out">
    You are the observer. Each time a worker enters or leaves a patient’s room, they should clean their hands. That is
    an opportunity. Your job is to spot it, and to record whether they did.
  </line>
  <line id="introduction.title.controls">Find, watch, record</line>
  <line id="introduction.lead.controls">
    There is no need to learn these keys now. A line at the top of the screen always tells you what to do next, and you
    can pause at any time to see this page again.
  </line>
  <line id="introduction.title.scoring">How you are scored</line>
  <line id="introduction.lead.scoring">
    The score is about your records, and not about how well the staff did. At the end you see every opportunity, with
    the right answer and the reason for it.
  </line>
  <line id="introduction.back">Back</line>
  <line id="introduction.next">Next</line>
  <line id="introduction.skip">Skip and begin</line>
  <line id="introduction.begin">Begin</line>

  <line id="diagram.zone">Patient zone</line>
  <line id="diagram.area">Outside the zone: door, chart, curtain, trolley</line>
  <line id="diagram.corridor">Corridor</line>
  <line id="moment.title.1">Before touching a patient</line>
  <line id="moment.title.2">Before a clean or aseptic task</line>
  <line id="moment.title.3">After a risk of body fluid</line>
  <line id="moment.title.4">After touching a patient</line>
  <line id="moment.title.5">After touching the patient’s surroundings</line>
  <line id="moment.title.in">In: entering the room</line>
  <line id="moment.title.out">Out: leaving the room</line>
  <line id="moment.detail.1">The first touch of the patient, such as a handshake or taking a pulse.</line>
  <line id="moment.detail.2">Right before an injection, or anything else that breaks the skin.</line>
  <line id="moment.detail.3">Right after an injection or other contact with body fluid, gloves off.</line>
  <line id="moment.detail.4">On leaving the zone, before touching anything outside it.</line>
  <line id="moment.detail.5">On leaving the zone, if only things such as the bed were touched.</line>
  <line id="moment.detail.in">
    Hands are cleaned in the 30 seconds before the door, or inside before the patient or their things are touched.
  </line>
  <line id="moment.detail.out">
    Hands are cleaned after the last touch of the patient or their things, and within 30 seconds of leaving.
  </line>
  <line id="moment.note.who">
    Moments that come together make one record: going straight to an injection is 1 + 2. Gloves never replace a rub or
    a wash.
  </line>
  <line id="moment.note.in-out">
    A visit gives two records: one in, one out. Gloves never replace a rub or a wash, and cleaning over gloves does not
    count.
  </line>
  <line id="moment.name.1">Before patient</line>
  <line id="moment.name.2">Before aseptic task</line>
  <line id="moment.name.3">After body fluid risk</line>
  <line id="moment.name.4">After patient</line>
  <line id="moment.name.5">After surroundings</line>
  <line id="moment.name.in">In: entering the room</line>
  <line id="moment.name.out">Out: leaving the room</line>
  <line id="moment.short.1">1 Before patient</line>
  <line id="moment.short.2">2 Before aseptic task</line>
  <line id="moment.short.3">3 After body fluid risk</line>
  <line id="moment.short.4">4 After patient</line>
  <line id="moment.short.5">5 After surroundings</line>
  <line id="moment.short.in">In</line>
  <line id="moment.short.out">Out</line>
  <line id="action.rub">Rub</line>
  <line id="action.wash">Wash</line>
  <line id="action.missed">No</line>
  <line id="role.nurse">Nurse</line>
  <line id="role.auxiliary">Auxiliary</line>
  <line id="role.doctor">Doctor</line>
  <line id="role.other">Other</line>
  <line id="role.patient">Patient</line>
  <line id="role.visitor">Visitor</line>
  <line id="role.initial.patient">P</line>
  <line id="role.initial.visitor">V</line>
  <line id="role.initial.nurse">N</line>
  <line id="role.initial.auxiliary">A</line>
  <line id="role.initial.doctor">D</line>
  <line id="role.initial.other">O</line>
  <line id="opportunities.one">1 opportunity</line>
  <line id="opportunities.many">{count} opportunities</line>

  <line id="scoring.title.every">Record every opportunity</line>
  <line id="scoring.detail.every">
    Record it whether the hands were cleaned (Rub or Wash) or not (No). A rub when nothing is due is not recorded.
  </line>
  <line id="scoring.title.soon">Record it soon, and in order</line>
  <line id="scoring.detail.soon">
    An entry counts from 30 seconds before its opportunity until 45 seconds after.
  </line>
  <line id="scoring.title.score">Your score</line>
  <line id="scoring.detail.score">
    Correct entries, out of all the opportunities that you could see plus any false entries. Guessing lowers it.
  </line>
  <line id="scoring.title.pass">To pass</line>
  <line id="scoring.detail.pass">Score {mark} or more, and see at least {least}.</line>
  <line id="coach.follow">Press {key.follow} to follow worker {worker}.</line>
  <line id="coach.visit">Press {key.follow} to go to worker {worker}, who is visiting room {room}.</line>
  <line id="coach.next_visit">Record what you saw. Then press {key.follow} for the next visit, in room {room}.</line>
  <line id="coach.walking">Following worker {worker} to room {room}. There is no need to steer.</line>
  <line id="coach.errand">On your way. There is no need to steer.</line>
  <line id="coach.watch">Watch the hands. When a moment comes, tick it.</line>
  <line id="coach.watch_role">Watch the hands. Meanwhile, press {key.role} until the job role is ticked.</line>
  <line id="coach.quiet">No visit is under way just now. The next one will light up on the map.</line>
  <line id="coach.map">Click a worker or a place to walk there. Those in a ring are on a visit.</line>
  <line id="coach.worker">Look at the worker, or press {key.previous-worker} or {key.next-worker} to choose one.</line>
  <line id="coach.role">Press {key.role} until their job role is ticked. The phone remembers it.</line>
  <line id="coach.moment">Tick each moment that came up.</line>
  <line id="coach.action">Did they clean their hands? {key.rub} for a rub, {key.wash} for a wash, {key.missed} for no.</line>
  <line id="coach.submit">Check the phone, then press {key.submit} to record it.</line>
  <line id="coach.amend">Change what is wrong, then press {key.submit}. The entry keeps its time.</line>
  <line id="coach.entries">Choose an entry with up and down. The ward carries on meanwhile.</line>
  <line id="coach.stroll">Walk round as you like, or click someone to follow them. Nothing is scored.</line>

  <line id="hud.left">left</line>
  <line id="hud.follow">Follow</line>
  <line id="hud.stop">Stop</line>
  <line id="hud.hints">Hints</line>
  <line id="hud.no_hints">No hints</line>
  <line id="hud.slow">Slow</line>
  <line id="hud.usual_speed">Full speed</line>
  <line id="hud.slowed">Slow motion</line>
  <line id="hud.flag">Flag</line>
  <line id="hud.unflag">Unflag</line>
  <line id="hud.next_room">Next room</line>
  <line id="hud.finish">Finish</line>
  <line id="hud.pointer">Pointer</line>
  <line id="hud.look">Hide pointer</line>
  <line id="hud.map">Map</line>
  <line id="hud.close_map">Close map</line>
  <line id="hud.pause">Pause</line>
  <line id="hud.unsaved">This session is not being saved, but you can play on: {cause}</line>
  <line id="hud.subtitle">{speaker}: {words}</line>
  <line id="hud.notice">About this log: {notice}</line>
  <line id="hud.repairs.one">The log needed 1 repair. “wardsim log check” lists it.</line>
  <line id="hud.repairs.many">The log needed {count} repairs. “wardsim log check” lists them.</line>
  <line id="phone.name">iScrub</line>
  <line id="phone.entries.one">1 entry</line>
  <line id="phone.entries.many">{count} entries</line>
  <line id="phone.worker">WORKER</line>
  <line id="phone.nobody">Nobody yet</line>
  <line id="phone.role">JOB ROLE</line>
  <line id="phone.moments">MOMENTS, ONE OR MORE</line>
  <line id="phone.door">IN OR OUT</line>
  <line id="phone.action">HANDS CLEANED?</line>
  <line id="phone.step.worker">Next: choose a worker</line>
  <line id="phone.step.role">Next: choose a job role</line>
  <line id="phone.step.moment">Next: choose a moment</line>
  <line id="phone.step.action">Next: Rub, Wash or No</line>
  <line id="phone.step.submit">Submit</line>
  <line id="phone.lacks.worker">Not recorded yet: choose the worker, with {key.previous-worker} or {key.next-worker}.</line>
  <line id="phone.lacks.role">Not recorded yet: choose their job role, with {key.role}.</line>
  <line id="phone.lacks.moment">Not recorded yet: tick a moment.</line>
  <line id="phone.lacks.action">Not recorded yet: choose Rub, Wash or No, with {key.rub}, {key.wash} or {key.missed}.</line>
  <line id="phone.gloves">Wearing gloves</line>
  <line id="phone.save">Save change</line>
  <line id="phone.keep">Leave as it was</line>
  <line id="phone.amended">Changed for worker {worker}: {entry}</line>
  <line id="entries.row">Moment {moments} · {action}</line>
  <line id="entries.row.gloves">Moment {moments} · {action} · gloves</line>
  <line id="entries.none">You have made no entries yet.</line>
  <line id="entries.change">Change</line>
  <line id="entries.delete">Delete</line>
  <line id="entries.close">Back</line>
  <line id="phone.clear">Start again</line>
  <line id="phone.undo">Undo last entry</line>
  <line id="phone.recorded">Recorded for worker {worker}: {entry}</line>
  <line id="phone.undone">Taken back for worker {worker}: {entry}</line>

  <line id="overlay.minor">Other links, near you</line>
  <line id="overlay.link">Corridor and short links</line>
  <line id="overlay.waypoint">Hit radius; twice if two-way</line>
  <line id="overlay.cone">Radar cone</line>
  <line id="overlay.route">Route</line>
  <line id="overlay.lane">Lane</line>
  <line id="overlay.state">{state}, {speed} m/s</line>
  <line id="pause.title">Paused</line>
  <line id="pause.remaining">{time} left. The ward waits for you.</line>
  <line id="pause.finish">Finish and see my score</line>
  <line id="pause.leave">Leave, unscored</line>
  <line id="pause.sure">End the exam now?</line>
  <line id="pause.sure.finish">It will be scored as it stands, and you cannot come back to it.</line>
  <line id="pause.sure.leave">It will be listed as broken off, with no score.</line>
  <line id="pause.sure.yes">Yes, end it</line>
  <line id="pause.sure.no">No, go back</line>
  <line id="pause.resume">Carry on</line>
</text>

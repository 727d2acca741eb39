<?xml version="1.0" encoding="UTF-8"?>
<text version="1">
  <line id="guide.title.find">Find a worker</line>
  <line id="guide.detail.find">
    The easy way is to press {key.follow}. You are walked to the worker you face, or to the nearest visit, and stay with them. Walk
    yourself at any time to stop.
  </line>
  <line id="guide.title.watch">Watch the hands</line>
  <line id="guide.detail.watch">
    See what the hands touch, and whether they are cleaned first: a rub with foam from a dispenser, or a wash at the
    sink.
  </line>
  <line id="guide.title.record">Record it</line>
  <line id="guide.detail.record">
    Fill in the iScrub phone from top to bottom. Press the keys shown on it, or press {key.pointer} and click. The ward carries on
    meanwhile.
  </line>
  <line id="keys.follow">{key.follow}</line>
  <line id="guide.follow">Follow a worker</line>
  <line id="keys.walk">{key.forward} {key.backward} {key.forward.other} {key.backward.other}</line>
  <line id="guide.walk">Walk on, or back</line>
  <line id="keys.turn">{key.turn-left} {key.turn-right}</line>
  <line id="guide.turn">Turn</line>
  <line id="keys.sidestep">{key.step-left} {key.step-right}</line>
  <line id="guide.sidestep">Step aside</line>
  <line id="keys.hurry">{key.hurry}</line>
  <line id="guide.hurry">Hold to hurry</line>
  <line id="keys.map">{key.map}</line>
  <line id="guide.map">Map: click to go there</line>
  <line id="keys.look">{key.look}</line>
  <line id="guide.look">Look around</line>
  <line id="keys.tilt">{key.look-up} {key.look-down}</line>
  <line id="guide.tilt">Look up or down</line>
  <line id="keys.pointer">{key.pointer}</line>
  <line id="guide.pointer">Show or hide the pointer</line>
  <line id="keys.pause">{key.pause}</line>
  <line id="guide.pause">Pause</line>
  <line id="keys.fullscreen">F11</line>
  <line id="guide.fullscreen">Full screen</line>
  <line id="keys.worker">{key.previous-worker} {key.next-worker}</line>
  <line id="guide.worker">Another worker</line>
  <line id="keys.role">{key.role}</line>
  <line id="guide.role">Job role</line>
  <line id="keys.moments">{key.moment-1} {key.moment-2} {key.moment-3} {key.moment-4} {key.moment-5}</line>
  <line id="guide.moments">One or more moments</line>
  <line id="keys.door">{key.moment-1} {key.moment-2}</line>
  <line id="guide.door">In, out</line>
  <line id="keys.action">{key.rub} {key.wash} {key.missed}</line>
  <line id="guide.action">Rub, wash (tap), no</line>
  <line id="keys.gloves">{key.gloves}</line>
  <line id="guide.gloves">Gloves</line>
  <line id="keys.entries">{key.entries}</line>
  <line id="guide.entries">Your entries</line>
  <line id="keys.hint">{key.hint}</line>
  <line id="guide.hint">Hint, in practice</line>
  <line id="keys.slow-motion">{key.slow-motion}</line>
  <line id="guide.slow-motion">Slow motion, in practice</line>
  <line id="keys.submit">{key.submit}</line>
  <line id="guide.submit">Submit</line>
  <line id="keys.undo">{key.undo}</line>
  <line id="guide.undo">Undo</line>

  <line id="map.you">You</line>
  <line id="map.patient">Patient</line>
  <line id="map.walking-patient">Patient on foot</line>
  <line id="map.visitor">Visitor</line>
  <line id="map.no-way">You cannot get there.</line>
  <line id="map.visit">On a visit</line>

  <line id="keycap.comma">,</line>
  <line id="keycap.period">.</line>
  <line id="keycap.slash">/</line>
  <line id="keycap.semicolon">;</line>
  <line id="keycap.minus">-</line>
  <line id="keycap.equals">=</line>
  <line id="keycap.left">←</line>
  <line id="keycap.right">→</line>
  <line id="keycap.up">↑</line>
  <line id="keycap.down">↓</line>
  <line id="keycap.home">Home</line>
  <line id="keycap.end">End</line>
  <line id="keycap.insert">Ins</line>
  <line id="keycap.delete">Del</line>
  <line id="keycap.enter">Enter</line>
  <line id="keycap.escape">Esc</line>
  <line id="keycap.space">Space</line>
  <line id="keycap.tab">Tab</line>
  <line id="keycap.backspace">Backspace</line>
  <line id="keycap.shift">Shift</line>
  <line id="keycap.ctrl">Ctrl</line>
  <line id="keycap.alt">Alt</line>
  <line id="keycap.mouse">Mouse</line>
  <line id="keycap.none">–</line>
  <line id="keycap.page-up">PgUp</line>
  <line id="keycap.page-down">PgDn</line>
  <line id="pad.up">↑</line>
  <line id="pad.down">↓</line>
  <line id="pad.left">←</line>
  <line id="pad.right">→</line>
  <line id="pad.ls">L3</line>
  <line id="pad.rs">R3</line>
  <line id="pad.back">Back</line>
  <line id="pad.start">Start</line>
  <line id="pad.left-stick">L-stick</line>
  <line id="pad.right-stick">R-stick</line>
  <line id="pad.with-trigger">LT+{button}</line>

  <line id="field.on">On</line>
  <line id="field.off">Off</line>
  <line id="picker.home">Home</line>
  <line id="picker.desktop">Desktop</line>
  <line id="picker.documents">Documents</line>
  <line id="picker.downloads">Downloads</line>
  <line id="picker.drives">USB drives</line>
  <line id="picker.working">Working folder</line>
  <line id="picker.shipped">wardsim’s own</line>
  <line id="picker.up">Up</line>
  <line id="picker.empty">Nothing of that kind here</line>
  <line id="picker.hint">Or type a name or a path</line>
  <line id="picker.cancel">Cancel</line>
  <line id="picker.open">Open</line>
  <line id="picker.save">Save</line>
  <line id="picker.replace">Replace</line>
  <line id="picker.choose">Use this folder</line>
  <line id="picker.unreadable">This folder cannot be read.</line>
  <line id="picker.no_file">There is no such file.</line>
  <line id="picker.no_folder">There is no such folder.</line>
  <line id="picker.exists">There is a file of that name already. Replace it, or change the name.</line>
</text>

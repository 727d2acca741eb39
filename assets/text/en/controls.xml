<?xml version="1.0" encoding="UTF-8"?>
<text version="1">
  <line id="guide.title.find">Find a worker</line>
  <line id="guide.detail.find">
    The easy way is to press F. You are walked to the worker you face, or to the nearest visit, and stay with them. Walk
    yourself at any time to stop.
  </line>
  <line id="guide.title.watch">Watch the hands</line>
  <line id="guide.detail.watch">
    See what the hands touch, and whether they are cleaned first: a rub with foam from a dispenser, or a wash at the
    sink.
  </line>
  <line id="guide.title.record">Record it</line>
  <line id="guide.detail.record">
    Fill in the iScrub phone from top to bottom. Press the keys shown on it, or press Tab and click. The ward carries on
    meanwhile.
  </line>
  <line id="keys.follow">F</line>
  <line id="guide.follow">Follow a worker</line>
  <line id="keys.walk">↑ ↓</line>
  <line id="guide.walk">Walk on, or back</line>
  <line id="keys.turn">← →</line>
  <line id="guide.turn">Turn</line>
  <line id="keys.wasd">W A S D</line>
  <line id="guide.wasd">Walk and sidestep</line>
  <line id="keys.hurry">Shift</line>
  <line id="guide.hurry">Hold to hurry</line>
  <line id="keys.map">M</line>
  <line id="guide.map">Map</line>
  <line id="keys.look">Mouse</line>
  <line id="guide.look">Look around</line>
  <line id="keys.tilt">PgUp PgDn</line>
  <line id="guide.tilt">Look up or down</line>
  <line id="keys.pointer">Tab</line>
  <line id="guide.pointer">Show or hide the pointer</line>
  <line id="keys.pause">Esc</line>
  <line id="guide.pause">Pause</line>
  <line id="keys.fullscreen">F11</line>
  <line id="guide.fullscreen">Full screen</line>
  <line id="keys.worker">Q E</line>
  <line id="guide.worker">Another worker</line>
  <line id="keys.role">J</line>
  <line id="guide.role">Job role</line>
  <line id="keys.moments">1–5</line>
  <line id="guide.moments">One or more moments</line>
  <line id="keys.door">1 2</line>
  <line id="guide.door">In, out</line>
  <line id="keys.action">R T N</line>
  <line id="guide.action">Rub, wash (tap), no</line>
  <line id="keys.submit">Enter</line>
  <line id="guide.submit">Submit</line>
  <line id="keys.undo">Backspace</line>
  <line id="guide.undo">Undo</line>

  <line id="map.you">You</line>
  <line id="map.patient">Patient</line>
  <line id="map.visit">On a visit</line>
</text>

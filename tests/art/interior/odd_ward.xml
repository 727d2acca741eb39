<?xml version="1.0" encoding="UTF-8"?>
<!-- A small ward with awkward shapes: a straight join, a concave bend, and a room that is itself concave. -->
<ward version="1" name="Odd ward">
  <room-type id="bedroom" use="patient" outline="0 0, 4.4 0, 4.4 3.6, 3.4 3.6, 2.6 5, 0 5">
    <door at="1.1 0" width="1.5"/>
    <window at="1.3 5" width="1.8"/>
    <fixture kind="chart" at="2.25 -0.15" turn="-90"/>
    <fixture kind="dispenser" at="2.69 -0.15" turn="-90"/>
    <fixture kind="dispenser" at="2.3 0" turn="90"/>
    <fixture kind="sink" at="0 2.5" turn="0"/>
    <fixture kind="computer" at="3.6 0" turn="90"/>
    <fixture kind="headwall" at="4.4 2.2" turn="180"/>
    <fixture kind="bed" at="4.32 2.2" turn="180"/>
    <fixture kind="monitor" at="4.36 1.3" turn="180"/>
  </room-type>
  <area name="West" outline="0 0, 7 0, 7 3, 0 3">
    <exit at="0 1.5" width="1.6"/>
  </area>
  <area name="Bend" outline="7 0, 14 0, 18 3, 16.2 5.4, 13 3, 7 3">
    <window at="17.1 4.2" width="1.6"/>
  </area>
  <room name="North" type="bedroom" at="1 3.15" turn="0"/>
  <room name="South" type="bedroom" at="12.5 -0.15" turn="180"/>
  <entrance at="2 1.5" turn="0"/>
</ward>

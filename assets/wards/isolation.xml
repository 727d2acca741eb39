<?xml version="1.0" encoding="UTF-8"?>
<!--
  One isolation room and the corridor outside it, for cleaning. The bed and the rest come from the cleaning scenario,
  and a room without a bed of the ward's cannot be a patient room. See docs/cleaning.md.
-->
<ward version="1" name="Isolation room">
  <room-type id="isolation" use="utility" outline="0 0, 5 0, 5 5, 0 5">
    <door at="1 0" width="1.4"/>
    <window at="2.7 5" width="2.7"/>
    <fixture kind="dispenser" at="2.15 0" turn="90"/>
    <fixture kind="headwall" at="5 2.6" turn="180"/>
    <fixture kind="sink" at="0 3.5" turn="0"/>
    <fixture kind="glove-rack" at="0 4.35" turn="0"/>
    <fixture kind="clinical-bin" at="0.02 4.35" turn="0"/>
    <fixture kind="clock" at="3.2 0" turn="90"/>
  </room-type>
  <area name="Corridor" outline="0 -2.15, 3.2 -2.15, 3.2 -0.15, 0 -0.15">
    <exit at="3.2 -1.15" width="1.4"/>
  </area>
  <room name="Isolation" type="isolation" at="0 0" turn="0"/>
  <entrance at="1 -1.1" turn="90"/>
</ward>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A short-stay ward with a waiting hall and four exits, for drills. Its rooms are those of default.xml. -->
<ward version="1" name="Ground floor">
  <room-type id="patient-room" use="patient" outline="0 0, 3.3 0, 4.4 1.1, 4.4 5, 0 5">
    <door at="1.1 0" width="1.5"/>
    <fixture kind="chart" at="2.25 -0.15" turn="-90"/>
    <fixture kind="dispenser" at="2.69 -0.15" turn="-90"/>
    <spot stance="wait" at="3.3 -0.5" turn="-135"/>
    <spot stance="wait" at="4 -0.5" turn="-120"/>

    <fixture kind="dispenser" at="2.3 0" turn="90"/>
    <fixture kind="sink" at="0 2.5" turn="0"/>
    <fixture kind="glove-rack" at="0 3.35" turn="0"/>
    <fixture kind="clinical-bin" at="0.02 3.35" turn="0"/>
    <fixture kind="computer" at="3.85 0.55" turn="135"/>
    <fixture kind="headwall" at="4.4 2.75" turn="180"/>
    <fixture kind="bed" at="4.32 2.75" turn="180"/>
    <fixture kind="monitor" at="4.36 1.82" turn="180"/>
    <fixture kind="cabinet" at="4.28 1.77" turn="180"/>
    <fixture kind="iv-pole" at="4 3.72" turn="200"/>
    <spot stance="visit" at="2.45 4.35" turn="-50"/>
    <waypoint at="1.4 1.2" radius="0.6"/>
    <waypoint at="1.45 3.75" radius="0.4"/>
  </room-type>

  <room-type id="single" extends="patient-room">
    <window at="2.1 5" width="2.7"/>
    <fixture kind="curtain" at="4.38 4.3" turn="180"/>
    <fixture kind="overbed-table" at="2.86 1.97" turn="180"/>
    <fixture kind="chair" at="0.62 4.4" turn="-35"/>
    <fixture kind="clock" at="0 1.65" turn="0"/>
  </room-type>

  <room-type id="utility" use="utility" outline="0 0, 4.4 0, 4.4 4.2, 0 4.2">
    <door at="1.1 0" width="1.3"/>
    <fixture kind="dispenser" at="2.4 -0.15" turn="-90"/>
    <fixture kind="dispenser" at="2.2 0" turn="90"/>
    <fixture kind="shelves" at="0.75 4.2" turn="-90"/>
    <fixture kind="shelves" at="2 4.2" turn="-90"/>
    <fixture kind="worktop" at="4.4 2.9" turn="180"/>
    <fixture kind="sink" at="4.4 1.1" turn="180"/>
    <fixture kind="clinical-bin" at="0.02 2.6" turn="0"/>
  </room-type>

  <area name="West corridor" outline="0 0, 9.2 0, 9.2 3, 0 3">
    <exit at="0 1.5" width="1.6"/>
    <fixture kind="sign" at="8 1.5" turn="0" label="West exit"/>
  </area>
  <area name="Main corridor" outline="9.2 0, 30.1 0, 30.1 3, 9.2 3">
    <fixture kind="sign" at="20.5 1.5" turn="0" label="Rooms 101–108"/>
  </area>
  <area name="East corridor" outline="30.1 0, 39.2 0, 39.2 3, 30.1 3">
    <exit at="39.2 1.5" width="1.6"/>
    <fixture kind="sign" at="31.2 1.5" turn="0" label="East exit"/>
  </area>
  <area name="North passage" outline="27.4 3, 30 3, 30 8.15, 27.4 8.15">
    <exit at="28.7 8.15" width="1.4"/>
    <fixture kind="notice-board" at="27.4 5.5" turn="0"/>
    <fixture kind="poster" at="30 5.5" turn="180"/>
  </area>
  <area name="Waiting hall" outline="9.2 -8, 22.5 -8, 22.5 0, 9.2 0">
    <exit at="15.85 -8" width="1"/>
    <window at="12.2 -8" width="4"/>
    <window at="19.5 -8" width="4"/>
    <fixture kind="sign" at="15.85 -6.6" turn="90" label="Way out"/>
    <fixture kind="sofa" at="11.2 -8" turn="90"/>
    <fixture kind="sofa" at="13.2 -8" turn="90"/>
    <fixture kind="sofa" at="18.5 -8" turn="90"/>
    <fixture kind="sofa" at="20.5 -8" turn="90"/>
    <fixture kind="sofa" at="22.5 -6" turn="180"/>
    <fixture kind="picture" at="22.5 -6" turn="180"/>
    <fixture kind="plant" at="9.6 -7.6" turn="0"/>
    <fixture kind="plant" at="22.1 -7.6" turn="0"/>
    <fixture kind="drinks-machine" at="9.2 -3" turn="0"/>
    <fixture kind="notice-board" at="9.2 -5.4" turn="0"/>
    <fixture kind="clock" at="9.2 -1.5" turn="0"/>
    <fixture kind="dispenser" at="16.9 -8" turn="90"/>
  </area>
  <area name="Nurses' station" use="station" outline="22.5 -4.35, 30 -4.35, 30 0, 22.5 0">
    <fixture kind="sign" at="26.4 -1.2" turn="90" label="Nurses' station"/>
    <fixture kind="counter" at="25.2 -1.7" turn="90"/>
    <fixture kind="counter" at="27.6 -1.7" turn="90"/>
    <fixture kind="shelves" at="24.2 -4.35" turn="90"/>
    <fixture kind="worktop" at="25.9 -4.35" turn="90"/>
    <fixture kind="notice-board" at="28 -4.35" turn="90"/>
    <fixture kind="clock" at="30 -3" turn="180"/>
  </area>

  <row from="0.1 3" turn="0">
    <room name="101" type="single"/>
    <room name="102" type="single"/>
    <room name="103" type="single"/>
    <room name="104" type="single"/>
    <room name="105" type="single"/>
    <room name="106" type="single"/>
  </row>
  <row from="30.15 3" turn="0">
    <room name="107" type="single"/>
    <room name="108" type="single"/>
  </row>
  <row from="39.1 0" turn="180">
    <room name="109" type="single"/>
    <room name="110" type="single"/>
  </row>
  <row from="9.05 0" turn="180">
    <room name="Oxygen store" type="utility"/>
    <room name="111" type="single"/>
  </row>

  <entrance at="15.85 -6.5" turn="90"/>
</ward>

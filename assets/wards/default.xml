<?xml version="1.0" encoding="UTF-8"?>
<!-- A racetrack ward of our own design, to scale: 26 patient rooms and 30 beds round a core. See docs/ward-files.md. -->
<ward version="1" name="Fourth floor">

  <!-- Patient rooms are same-handed: care is given from the far side of the bed, facing the door. -->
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

  <room-type id="single-bay" extends="patient-room" outline="0 0, 3.3 0, 4.4 1.1, 4.4 5, 3.4 5.8, 1 5.8, 0 5">
    <window at="2.2 5.8" width="2"/>
    <window at="0.5 5.4" width="0.85"/>
    <fixture kind="curtain" at="4.38 4.3" turn="180"/>
    <fixture kind="overbed-table" at="2.86 1.97" turn="180"/>
    <fixture kind="chair" at="1.55 5.15" turn="-60"/>
    <fixture kind="waste-bin" at="0.02 3.8" turn="0"/>
    <fixture kind="picture" at="0 4.4" turn="0"/>
  </room-type>

  <room-type id="double" extends="patient-room" outline="0 0, 3.3 0, 4.4 1.1, 4.4 8.2, 0 8.2">
    <window at="2.1 8.2" width="2.7"/>
    <fixture kind="curtain" at="4.38 4.35" turn="180"/>
    <fixture kind="overbed-table" at="2.86 1.97" turn="180"/>
    <fixture kind="headwall" at="4.4 5.95" turn="180"/>
    <fixture kind="bed" at="4.32 5.95" turn="180"/>
    <fixture kind="monitor" at="4.36 5.02" turn="180"/>
    <fixture kind="cabinet" at="4.28 4.97" turn="180"/>
    <fixture kind="iv-pole" at="4 6.92" turn="200"/>
    <fixture kind="chair" at="0.62 7.6" turn="-35"/>
    <fixture kind="picture" at="0 5.4" turn="0"/>
    <fixture kind="clock" at="0 4.3" turn="0"/>
    <waypoint at="1.45 6.95" radius="0.4"/>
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

  <room-type id="staff-room" use="staff" outline="0 0, 6 0, 6 4.2, 0 4.2">
    <door at="1.1 0" width="1.3"/>
    <fixture kind="dispenser" at="2.4 -0.15" turn="-90"/>
    <fixture kind="dispenser" at="2.2 0" turn="90"/>
    <fixture kind="lockers" at="0.8 4.2" turn="-90"/>
    <fixture kind="worktop" at="2.6 4.2" turn="-90"/>
    <fixture kind="table" at="4.3 1.9" turn="0"/>
    <fixture kind="chair" at="4.3 2.9" turn="-90"/>
    <fixture kind="chair" at="5.3 1.9" turn="180"/>
    <fixture kind="notice-board" at="6 2" turn="180"/>
  </room-type>

  <room-type id="day-room" use="lounge" outline="0 0, 5.8 0, 5.8 5, 0 5">
    <door at="1 0" width="1.3"/>
    <window at="2.9 5" width="4.2"/>
    <point name="window" at="3.9 5" turn="-90" popularity="60" angle="120" near="0.75" far="1.4"/>
    <fixture kind="dispenser" at="2.3 -0.15" turn="-90"/>
    <fixture kind="dispenser" at="2.1 0" turn="90"/>
    <fixture kind="drinks-machine" at="3.6 0" turn="90"/>
    <fixture kind="sofa" at="5.8 2.6" turn="180"/>
    <fixture kind="picture" at="5.8 2.6" turn="180"/>
    <fixture kind="table" at="1.6 3.5" turn="0"/>
    <fixture kind="chair" at="0.6 3.5" turn="0"/>
    <fixture kind="chair" at="2.6 3.5" turn="180"/>
    <fixture kind="plant" at="5.35 4.55" turn="0"/>
  </room-type>

  <!-- The loop. -->
  <area name="South corridor" outline="0 0, 57.5 0, 57.5 3, 0 3">
    <exit at="0 1.5" width="1.6"/>
    <fixture kind="sign" at="21 1.5" turn="0" label="Rooms 4043–4053"/>
    <fixture kind="sign" at="36 1.5" turn="0" label="Rooms 4031–4041   Day room"/>
    <fixture kind="notice-board" at="22.1 3" turn="-90"/>
    <fixture kind="poster" at="19.4 3" turn="-90"/>
    <fixture kind="picture" at="46 3" turn="-90"/>
    <fixture kind="picture" at="49.5 3" turn="-90"/>
    <fixture kind="poster" at="38.6 3" turn="-90"/>
    <fixture kind="picture" at="7.4 3" turn="-90"/>
    <waypoint at="1.5 1.5" radius="1.5" two-way="true"/>
    <waypoint at="13.9 1.5" radius="1.5" two-way="true"/>
    <waypoint at="28.8 1.5" radius="1.5" two-way="true"/>
    <waypoint at="32.8 1.5" radius="1.5" two-way="true"/>
    <waypoint at="55.5 1.8" radius="1.2" two-way="true"/>
  </area>
  <area name="West corridor" outline="0 3, 3 3, 3 12, 0 12">
    <fixture kind="picture" at="3 5.5" turn="180"/>
    <fixture kind="poster" at="3 9" turn="180"/>
  </area>
  <area name="North corridor" outline="0 12, 45.5 12, 41.5 15, 0 15">
    <exit at="0 13.5" width="1.6"/>
    <exit at="39 15" width="1.6"/>
    <fixture kind="sign" at="24 13.5" turn="0" label="Rooms 4076–4090"/>
    <fixture kind="picture" at="5 12" turn="90"/>
    <fixture kind="notice-board" at="8.3 12" turn="90"/>
    <fixture kind="poster" at="15.9 12" turn="90"/>
    <fixture kind="picture" at="22.4 12" turn="90"/>
    <waypoint at="1.5 13.5" radius="1.5" two-way="true"/>
    <waypoint at="13.9 13.5" radius="1.5" two-way="true"/>
    <waypoint at="32.8 13.5" radius="1.5" two-way="true"/>
    <waypoint at="41 13.5" radius="1.4" two-way="true"/>
  </area>
  <area name="East corridor" outline="52.5 3, 57.5 3, 45.5 12, 40.5 12">
    <fixture kind="sign" at="49 7.5" turn="143.13" label="Rooms 4102–4108"/>
    <fixture kind="picture" at="49.3 5.4" turn="53.13"/>
    <fixture kind="poster" at="46.5 7.5" turn="53.13"/>
    <fixture kind="picture" at="43.7 9.6" turn="53.13"/>
  </area>

  <!-- Across the core. -->
  <area name="Service passage" outline="13 3, 14.8 3, 14.8 12, 13 12">
    <waypoint at="13.9 3.4" radius="0.6"/>
    <waypoint at="13.9 11.6" radius="0.6"/>
  </area>
  <area name="Station passage" outline="31.6 7.35, 34 7.35, 34 12, 31.6 12">
    <fixture kind="picture" at="34 9.6" turn="180"/>
    <waypoint at="32.8 11.4" radius="1" two-way="true"/>
  </area>
  <area name="Nurses' station" use="station" outline="23 3, 34 3, 34 7.35, 23 7.35">
    <fixture kind="sign" at="27.8 4.2" turn="-90" label="Nurses' station"/>
    <fixture kind="counter" at="25.4 4.7" turn="-90"/>
    <fixture kind="counter" at="27.8 4.7" turn="-90"/>
    <fixture kind="counter" at="30.2 4.7" turn="-90"/>
    <fixture kind="shelves" at="23.9 7.35" turn="-90"/>
    <fixture kind="worktop" at="25.6 7.35" turn="-90"/>
    <fixture kind="notice-board" at="27.7 7.35" turn="-90"/>
    <fixture kind="worktop" at="29.8 7.35" turn="-90"/>
    <fixture kind="clock" at="34 6.5" turn="180"/>
    <fixture kind="poster" at="34 5.2" turn="180"/>
    <waypoint at="32.8 3.6" radius="1" two-way="true"/>
    <waypoint at="32.8 5.7" radius="1" two-way="true"/>
    <waypoint at="23.6 3.4" radius="0.4"/>
    <waypoint at="23.7 5.6" radius="0.4"/>
  </area>
  <area name="Entrance" outline="27.5 -5.15, 30.1 -5.15, 30.1 0, 27.5 0">
    <exit at="28.8 -5.15" width="1.8"/>
    <fixture kind="dispenser" at="30.1 -3.6" turn="180"/>
    <fixture kind="poster" at="30.1 -2.7" turn="180"/>
    <fixture kind="notice-board" at="27.5 -2.4" turn="0"/>
    <waypoint at="28.8 -0.6" radius="1.1" two-way="true"/>
  </area>

  <!-- Alcoves: two lead to rooms, three park equipment. -->
  <area name="South alcove" outline="9.2 -1.3, 18.1 -1.3, 18.1 0, 9.2 0">
    <waypoint at="13.9 -0.3" radius="0.6"/>
  </area>
  <area name="North alcove" outline="18.4 15, 27.3 15, 27.3 16.3, 18.4 16.3">
    <waypoint at="22.9 15.3" radius="0.6"/>
  </area>
  <area name="Linen bay" outline="8.6 3, 12 3, 12 4.2, 8.6 4.2">
    <fixture kind="linen-cart" at="9.4 4.15" turn="-90"/>
    <fixture kind="trolley" at="11.1 4.15" turn="-90"/>
    <waypoint at="10.3 3.1" radius="0.4"/>
  </area>
  <area name="Equipment bay" outline="40 3, 43.6 3, 43.6 4.2, 40 4.2">
    <fixture kind="wheelchair" at="40.6 4.15" turn="-90"/>
    <fixture kind="trolley" at="42.1 4.15" turn="-90"/>
    <fixture kind="plant" at="43.2 3.8" turn="0"/>
    <waypoint at="41.8 3.1" radius="0.4"/>
  </area>
  <area name="Trolley bay" outline="17 10.8, 20.6 10.8, 20.6 12, 17 12">
    <fixture kind="trolley" at="17.8 10.85" turn="90"/>
    <fixture kind="linen-cart" at="19.6 10.85" turn="90"/>
    <waypoint at="18.8 11.9" radius="0.4"/>
  </area>

  <!-- Patient rooms, clockwise from the south-east corner. -->
  <row from="57.4 0" turn="180">
    <room name="RCP.4031" type="double"/>
    <room name="RCP.4033" type="single"/>
    <room name="RCP.4035" type="single-bay"/>
    <room name="RCP.4037" type="single"/>
    <room name="RCP.4039" type="single-bay"/>
    <room name="RCP.4041" type="single"/>
  </row>
  <row from="27.35 0" turn="180">
    <room name="RCP.4043" type="single-bay"/>
    <room name="RCP.4045" type="single"/>
  </row>
  <row from="18.1 -1.3" turn="180">
    <room name="RCP.4047" type="single"/>
    <room name="RCP.4049" type="single-bay"/>
  </row>
  <row from="9 0" turn="180">
    <room name="RCP.4051" type="single"/>
    <room name="RCP.4053" type="double"/>
  </row>
  <row from="0 3" turn="90">
    <room name="RCP.4062" type="single-bay"/>
    <room name="RCP.4064" type="single"/>
  </row>
  <row from="0.1 15" turn="0">
    <room name="RCP.4076" type="double"/>
    <room name="RCP.4078" type="single"/>
    <room name="RCP.4080" type="single-bay"/>
    <room name="RCP.4082" type="single"/>
  </row>
  <row from="18.4 16.3" turn="0">
    <room name="RCP.4084" type="single-bay"/>
    <room name="RCP.4086" type="single"/>
  </row>
  <row from="27.5 15" turn="0">
    <room name="RCP.4088" type="single-bay"/>
    <room name="RCP.4090" type="double"/>
  </row>
  <row from="41.98 14.64" turn="-36.8699">
    <room name="RCP.4102" type="single"/>
    <room name="RCP.4104" type="single-bay"/>
    <room name="RCP.4106" type="single"/>
    <room name="RCP.4108" type="single-bay"/>
  </row>

  <room name="RCP.4029" label="Day room" type="day-room" at="57.65 2.9" turn="-90"/>
  <room name="RCP.4050" label="Clean utility" type="utility" at="3.6 3.15" turn="0"/>
  <room name="RCP.4046" label="Staff room" type="staff-room" at="15.2 3.15" turn="0"/>
  <room name="RCP.4038" label="Medication" type="utility" at="34.4 3.15" turn="0"/>
  <room name="RCP.4079" label="Office" type="staff-room" at="12.6 11.85" turn="180"/>
  <room name="RCP.4087" label="Dirty utility" type="utility" at="31.2 11.85" turn="180"/>
  <room name="RCP.4085" label="Store" type="utility" at="26.65 11.85" turn="180"/>
  <room name="RCP.4091" label="Treatment" type="utility" at="38.8 11.85" turn="180"/>

  <entrance at="28.8 -1" turn="90"/>
</ward>

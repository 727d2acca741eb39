<?xml version="1.0" encoding="UTF-8"?>
<!-- Stands a tray across the patient's legs, and takes the cover off the plate. -->
<clip version="1" duration="11" stretch="7.6 9" stance="bedside" twin="meal-tray-patient">
  <prop kind="tray" t="0.3" grows="0.4 0" on="both" at="0 0.01 0.08" amount="2.2 0, 3.2 1">
    <move t="2.2" until="3.8" on="lap" at="-0.06 0 -0.06" z="1 0 0"/>
  </prop>
  <prop kind="cover" t="0.3" until="10.6" grows="0.4 0.4" on="both" at="0 0.01 0.08">
    <move t="2.2" until="3.8" on="lap" at="-0.06 0 -0.06"/>
    <move t="5.1" until="5.3" on="right" at="0.025 0.13 -0.075" with="0 0.13 0" level="yes"/>
  </prop>

  <right t="1" until="2.2" on="body" at="-0.28 1.2 0.33" fingers="0 0.15 1" back="-1 -0.3 0" shape="cupped"/>
  <right t="3.8" until="4.2" on="lap" at="-0.25 0.01 -0.25" fingers="0 -0.25 1" back="-1 0.2 0" elbow="0.3"
         arc="0 0.06 0"/>
  <right t="5" until="5.3" at="-0.06 0.14 -0.06" with="fingertips" fingers="0.1 0 1" back="0 1 0" shape="pinch"
         arc="0 0.12 0"/>
  <right t="6.5" until="9.2" on="body" at="-0.36 1.5 0.34" with="palm" fingers="-0.3 0.6 1" back="0 1 -0.5" elbow="0.2"
         arc="0 0.08 0"/>
  <right t="11" on="rest" arc="-0.06 0.05 0"/>

  <left t="1" until="2.2" on="body" at="0.28 1.2 0.33" fingers="0 0.15 1" back="1 -0.3 0" shape="cupped"/>
  <left t="3.8" until="4" on="lap" at="0.13 0.01 -0.25" fingers="-0.3 -0.25 1" back="1 0.2 0.3" elbow="0.3"
        arc="0 0.06 0"/>
  <left t="5" on="rest" arc="0.1 0.1 -0.05"/>

  <body t="2.2"/>
  <body t="3.8" until="5.3" bend="15" twist="-8"/>
  <body t="6.6" until="9" smile="1" brow="0.4"/>
  <body t="11"/>
  <look t="0" on="patient.face"/>
  <look t="2" on="lap"/>
  <look t="6" on="patient.face"/>
  <marker name="served" t="3.8"/>
  <sound name="crockery" t="3.75" until="4.5"/>
</clip>

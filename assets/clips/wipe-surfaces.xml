<?xml version="1.0" encoding="UTF-8"?>
<!-- Sprays the bed's rail, then wipes it from end to end and rubs at a mark. -->
<clip version="1" duration="10" stretch="3.8 8.6" stance="bedside">
  <prop kind="spray" t="0.2" until="9.8" grows="0.3 0.3" on="left" at="0.01 0.09 -0.04" level="yes" y="-0.25 1 0.2"
        z="-1 -0.3 0.6" amount="1.1 0, 1.35 1, 1.36 0, 1.7 0, 1.95 1, 1.96 0"/>
  <prop kind="cloth" t="0.2" until="9.8" grows="0.3 0.3" on="right" at="0.025 0.12 -0.062">
    <move t="2.1" until="2.8" on="right" at="0 0.1 -0.016"/>
    <move t="8.7" until="9.3" on="right" at="0.025 0.12 -0.062"/>
  </prop>
  <left t="1" on="body" at="0.14 1.36 0.36" fingers="-0.4 0.35 1" back="1 0 0.4" shape="clasp" arc="0.04 0 0"/>
  <left t="2.1" at="0.04 1.36 0.4"/>
  <left t="3" until="8.8" at="0.25 1.42 0.28" fingers="-0.1 0.6 1" back="1 0 0.1"/>
  <left t="10" on="rest" arc="0.04 0 -0.04"/>

  <right t="0.9" until="2" on="body" at="-0.3 1.2 0.26" fingers="-0.1 0.2 1" back="-0.5 1 0" shape="pinch"
         arc="-0.03 0.04 -0.05"/>
  <right t="2.8" until="3" on="lap" at="-0.12 -0.11 -0.5" fingers="-0.5 -0.1 0.8" back="0 1 0.1" shape="flat"
         arc="0 0.06 0"/>
  <right t="3.7" until="6.4" at="-0.25 -0.11 -0.5" stroke="0.15 0 0" rate="0.8"/>
  <right t="7" until="8.7" at="-0.3 -0.11 -0.5" stroke="0.05 0 0" circle="0 0 0.02" rate="2.2"/>
  <right t="10" on="rest" arc="-0.04 0.11 -0.07"/>

  <body t="2" twist="-15"/>
  <body t="2.9" until="8.7" bend="10" twist="-25" brow="-0.3"/>
  <body t="10"/>
  <look t="0" on="right"/>
  <look t="9" on="patient.face"/>
  <marker name="wiped" t="2.8"/>
  <sound name="spray" t="1.1" until="1.5"/>
  <sound name="spray" t="1.7" until="2.1"/>
  <sound name="rub" t="3" until="8.7"/>
</clip>

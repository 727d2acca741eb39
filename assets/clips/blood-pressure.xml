<?xml version="1.0" encoding="UTF-8"?>
<!-- Wraps a cuff round the arm, pumps it up, and watches the dial fall with two fingers on the artery. -->
<clip version="1" duration="16" stretch="8.2 12" stance="bedside" twin="blood-pressure-patient">
  <prop kind="cuff" t="0.3" until="15.7" grows="0.3 0.3" on="both" at="0 0.04 0.06" y="0 -1 0" z="0 0 1"
        amount="1.5 0, 2.2 0.6, 2.9 1, 13.4 1, 14 0.6, 14.7 0">
    <move t="1.3" until="2.3" on="patient.round-arm"/>
    <move t="13.9" until="14.8" on="both" at="0 0.04 0.06" y="0 -1 0" z="0 0 1"/>
  </prop>
  <prop kind="gauge" t="3.7" until="12.9" grows="0.3 0.3" on="right" at="0.015 0.085 -0.04" level="yes"
        z="-0.4 0 1" amount="4.6 0, 8 1, 12 0.1"/>
  <prop kind="hose" t="3.9" until="12.7" on="right" at="-0.04 0.085 -0.04">
    <end on="patient.round-arm" at="0 0.06 0.05" sag="0.1"/>
  </prop>

  <right t="0.9" until="1.2" on="body" at="-0.13 1.22 0.34" fingers="0.1 0.3 1" back="-1 0.2 0" shape="pinch"/>
  <right t="2.3" until="3.3" on="patient.upper-arm" at="-0.015 0.015 0" with="fingertips" fingers="0.55 -0.1 0.85"
         back="-0.3 1 0.3" shape="resting" elbow="0.3" touch="yes" arc="0 0.05 0"/>
  <right t="4.4" until="8" on="body" at="-0.14 1.26 0.35" with="palm" fingers="0.2 0.4 1" back="-1 0 0.2" shape="clasp"
         tap="35" stroke="0 0.012 0" rate="2" arc="0 0.05 0"/>
  <right t="8.4" until="12.2" at="-0.12 1.28 0.35"/>
  <right t="13.3" until="13.8" on="patient.upper-arm" at="-0.015 0.015 0" with="fingertips" fingers="0.55 -0.1 0.85"
         back="-0.3 1 0.3" shape="resting" touch="yes" arc="0 0.05 0"/>
  <right t="14.9" on="body" at="-0.13 1.22 0.34" with="palm" fingers="0.1 0.3 1" back="-1 0.2 0" shape="pinch"
         elbow="0" arc="0 0.05 0"/>
  <right t="16" on="rest" arc="-0.04 0 -0.03"/>

  <left t="0.9" until="1.2" on="body" at="0.13 1.22 0.34" fingers="-0.1 0.3 1" back="1 0.2 0" shape="pinch"/>
  <left t="2.3" until="3.6" on="patient.shoulder" at="0 0.015 0" with="fingertips" fingers="0.05 0.1 1"
        back="0.45 1 0" shape="resting" elbow="0.3" touch="yes" arc="0.03 0.05 0"/>
  <left t="4.7" until="12" on="patient.elbow" fingers="-0.25 -0.3 1" back="0.1 1 0.3" shape="two-fingers"
        touch="yes" arc="0 0.07 -0.03"/>
  <left t="13" until="13.8" on="patient.shoulder" at="0 0.015 0" fingers="0.05 0.1 1" back="0.45 1 0"
        shape="resting" touch="yes" arc="0 0.07 -0.03"/>
  <left t="14.9" on="body" at="0.13 1.22 0.34" with="palm" fingers="-0.1 0.3 1" back="1 0.2 0" shape="pinch"
        elbow="0" arc="0.03 0.05 0"/>
  <left t="16" on="rest" arc="0.04 0 -0.03"/>

  <body t="1.2"/>
  <body t="2.3" until="3.4" bend="8" twist="10"/>
  <body t="4.7" until="12" bend="4" brow="-0.5"/>
  <body t="13.3" bend="8" twist="10" smile="0.7"/>
  <body t="15"/>
  <look t="0" on="patient.face"/>
  <look t="1" on="patient.upper-arm"/>
  <look t="4" on="right"/>
  <look t="12.3" on="patient.face"/>
  <sound name="paper" t="2.2" until="3.2"/>
  <sound name="bulb" t="4.4" until="8"/>
  <sound name="towel" t="13.3" until="14"/>
</clip>

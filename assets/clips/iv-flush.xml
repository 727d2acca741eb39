<?xml version="1.0" encoding="UTF-8"?>
<!-- Scrubs the cannula's port, then pushes saline down its line in short bursts. -->
<clip version="1" duration="13" stretch="5.6 10" stance="bedside" twin="iv-flush-patient">
  <prop kind="cannula" t="0.5" until="12.6" grows="0.4 0.4" on="patient.round-forearm" z="-0.4 0 1"/>
  <prop kind="pad" t="0.7" until="4" grows="0.3 0.3" on="left" at="0.02 0.135 -0.075"/>
  <prop kind="flush" t="0.4" until="12.6" grows="0.3 0.3" on="right" at="0.03 0.15 -0.075" with="0 0.12 0" level="yes"
        y="-0.9 0.45 0" amount="5.6 1, 6.2 0.75, 6.8 0.75, 7.4 0.5, 8 0.5, 8.6 0.25, 9.2 0.25, 9.8 0"/>
  <prop kind="line" t="4.6" until="10.7" on="right" at="0.03 0.15 -0.075" with="0 0.12 0" level="yes" y="-0.9 0.45 0">
    <end on="patient.forearm" at="-0.03 0.02 0.015" sag="0.03"/>
  </prop>

  <left t="0.6" on="rest"/>
  <left t="1.8" until="3.6" on="patient.forearm" at="0 0.018 0" with="fingertips" fingers="-0.2 -0.2 1" back="0.1 1 0.2"
        shape="pinch" elbow="0.3" stroke="0.01 0 0" rock="6" rate="3" touch="yes" arc="0.02 0.2 -0.05"/>
  <left t="4.3" until="10.9" on="patient.elbow" at="0.015 0 0" fingers="-0.1 -0.25 1" shape="resting" touch="yes"
        arc="0 0.03 0"/>
  <left t="12.2" on="rest" arc="0.04 0.2 -0.05"/>

  <right t="1.2" until="3.5" on="body" at="-0.2 1.27 0.3" fingers="0.15 0.5 0.9" back="-0.6 0.7 -0.3" shape="pinch"
         arc="-0.03 0.04 -0.03"/>
  <right t="4.6" on="patient.forearm" at="-0.15 0.11 0.02" with="0.03 0.15 -0.075" fingers="0.3 0.1 1" back="-0.5 1 0"
         elbow="0.3"/>
  <right t="5.4" until="10" at="-0.34 0.2 0.04" fingers="0 0.3 1" back="-0.5 1 -0.2"/>
  <right t="10.7" at="-0.15 0.11 0.02" fingers="0.3 0.1 1" back="-0.5 1 0"/>
  <right t="11.7" on="body" at="-0.2 1.22 0.3" with="palm" fingers="0.15 0.4 0.9" back="-0.6 0.7 -0.3" elbow="0"/>
  <right t="13" on="rest" arc="-0.04 0.03 -0.03"/>

  <body t="0.6"/>
  <body t="1.8" until="10.7" bend="7" brow="-0.4"/>
  <body t="12" smile="0.6"/>
  <body t="13"/>
  <look t="0.5" on="patient.forearm"/>
  <look t="7" on="patient.face"/>
  <look t="8.4" on="patient.forearm"/>
  <look t="11.2" on="patient.face"/>
</clip>

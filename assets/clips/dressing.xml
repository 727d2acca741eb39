<?xml version="1.0" encoding="UTF-8"?>
<!-- Cleans a wound on the forearm, covers it with a pad, and bandages it. -->
<clip version="1" duration="18" stretch="8.6 14" stance="bedside" twin="dressing-patient">
  <prop kind="wound" t="0.5" until="13" grows="0.4 0" on="patient.round-forearm" z="-0.6 0 0.8"/>
  <prop kind="pad" t="0.5" until="13" grows="0.3 0" on="right" at="0.025 0.135 -0.085">
    <move t="5.6" until="6.1" on="patient.round-forearm" at="-0.022 0 0.034" z="-0.6 0 0.8"/>
  </prop>
  <prop kind="roll" t="6.8" until="14.8" grows="0.3 0.5" on="right" at="0.015 0.135 -0.09" y="1 0 0"/>
  <prop kind="gauze" t="8.2" until="14.2" on="right" at="0.015 0.135 -0.09">
    <end on="patient.forearm" at="0 -0.01 0"/>
  </prop>
  <prop kind="bandage" t="8.2" until="17.8" grows="0.2 0.5" on="patient.round-forearm" amount="8.2 0, 14 1"/>

  <right t="1" until="1.4" on="body" at="-0.15 1.2 0.32" fingers="0.2 0.3 1" back="-0.5 1 0" shape="pinch"/>
  <right t="2.3" until="2.7" on="patient.forearm" at="0 0.012 0" with="fingertips" fingers="0.35 -0.05 1" back="0 1 0"
         elbow="0.3" touch="yes" arc="0 0.06 0"/>
  <right t="3.1" until="5.2" at="0 0.06 0" stroke="0 0.045 0" rate="1.1"/>
  <right t="5.7" until="6.1" at="0 0.012 0" touch="yes"/>
  <right t="7" until="7.4" on="body" at="-0.15 1.24 0.32" with="palm" fingers="0.2 0.4 1" back="-0.5 1 -0.3"
         arc="0 0.04 0"/>
  <right t="8.3" on="patient.forearm" at="0.02 0.11 0.03" with="0.015 0.135 -0.09" fingers="0.35 0.4 1" back="0 1 -0.3"
         stroke="0 0.065 0" circle="0 0 0.06" rate="0.9"/>
  <right t="14" at="-0.07 0.13 0.03" stroke="0 0.065 0" circle="0 0 0.06" rate="0.9"/>
  <right t="14.8" until="15.6" at="0 0.01 0" with="fingertips" fingers="0.35 0.1 1" shape="resting"
         touch="yes"/>
  <right t="16.8" on="rest" arc="-0.12 0.15 -0.02"/>

  <left t="1.3" on="rest"/>
  <left t="2.5" until="15.4" on="patient.upper-arm" at="0 0.005 0" with="fingertips" fingers="0 -0.1 1" back="0.4 1 0"
        shape="resting" elbow="0.3" touch="yes" arc="0.02 0.2 -0.05"/>
  <left t="16.6" on="rest" arc="0.02 0.2 -0.05"/>

  <body t="1.2"/>
  <body t="2.3" until="15.2" bend="8" brow="-0.4"/>
  <body t="16.6" smile="0.7"/>
  <body t="18"/>
  <look t="0.5" on="patient.forearm"/>
  <look t="15.4" on="patient.face"/>
  <sound name="paper" t="6.8" until="7.6"/>
</clip>

<?xml version="1.0" encoding="UTF-8"?>
<!-- From the patient's left: pushes at the shoulder and hip, then tucks a pillow behind the back. -->
<clip version="1" duration="14" stretch="8.2 9.4" stance="bedside-left" twin="reposition-patient">
  <prop kind="pillow" t="5.5" until="13" grows="0.4 1.4" on="both" at="0 0.04 0.1" y="1 0 0" z="0 0.4 -1">
    <move t="7" until="8" on="hips" at="-0.27 0.19 -0.24" y="1 -0.55 0" z="0.3 0.6 -0.8"/>
    <move t="10" until="12.6" on="hips" at="-0.25 0.06 -0.2" y="1 -0.55 0" z="0.5 0.9 -0.3"/>
  </prop>
  <right t="1.4" until="4.3" on="patient.left-shoulder" at="0 0.012 -0.005" with="fingertips" fingers="-0.15 0.35 1"
         back="-0.45 1 0" shape="resting" elbow="0.3" touch="yes" arc="-0.02 0.25 -0.05"/>
  <right t="5.5" on="body" at="-0.24 1.15 0.3" with="palm" fingers="0 0.15 1" back="-1 0.2 0" arc="0 0.08 0"/>
  <right t="6.4" until="6.8" at="-0.26 1.36 0.38" fingers="0 0.5 1"/>
  <right t="8" until="9.5" on="hips" at="-0.4 0.34 -0.33" fingers="-0.15 0.1 1" back="0 1 -0.3" shape="flat"
         stroke="0 0.02 0.015" rate="1.5"/>
  <right t="11" on="rest" arc="-0.02 0.25 -0.05"/>

  <left t="0.5" on="rest"/>
  <left t="1.9" until="3" on="lap" at="0 -0.09 -0.14" fingers="-0.15 -0.15 1" back="0 1 0" shape="resting" elbow="0.4"
        arc="0 0.22 -0.05"/>
  <left t="4.4" at="0 -0.07 -0.09"/>
  <left t="5.5" on="body" at="0.24 1.15 0.3" fingers="0 0.15 1" back="1 0.2 0" arc="0 0.08 0"/>
  <left t="6.4" until="6.8" at="0.26 1.36 0.38" fingers="0 0.5 1"/>
  <left t="8" until="9.5" on="hips" at="-0.08 0.22 -0.33" fingers="-0.2 -0.1 1" back="0.2 1 0" shape="flat"
        stroke="0 -0.02 -0.015" rate="1.5"/>
  <left t="11" on="rest" arc="0.02 0.22 -0.05"/>

  <body t="1.5" until="4.3" bend="18" crouch="0.15"/>
  <body t="6" until="6.8"/>
  <body t="8" until="9.5" bend="15"/>
  <body t="11.5" smile="0.7"/>
  <body t="14"/>
  <look t="0" on="patient.face"/>
  <look t="3" on="patient.back"/>
  <look t="10" on="patient.face"/>
  <sound name="paper" t="7.6" until="9.4"/>
</clip>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Puts the stethoscope in the ears, and listens at three places on the chest. -->
<clip version="1" duration="13" stretch="4 10" stance="bedside" twin="auscultation-patient">
  <prop kind="headset" t="0.3" until="12.7" grows="0.3 0.3" on="both" with="0 -0.12 0.06">
    <move t="1.1" until="1.7" on="head"/>
    <move t="11.5" until="12.1" on="both" with="0 -0.12 0.06"/>
  </prop>
  <prop kind="hose" t="0.55" until="12.45" on="both" at="0 -0.1 0.06">
    <move t="1.1" until="1.7" on="head" at="0 -0.22 0.12"/>
    <move t="11.5" until="12.1" on="both" at="0 -0.1 0.06"/>
    <end on="right" at="0.04 0.14 -0.08" sag="0.12"/>
  </prop>
  <prop kind="chest-piece" t="0.3" until="12.7" grows="0.3 0.3" on="right" at="0.025 0.14 -0.1" y="0 0 1" z="0 1 0"/>

  <right t="0.7" on="body" at="-0.14 1.24 0.3" fingers="0.2 0.5 0.9" back="-1 0.2 0" shape="pinch"/>
  <right t="1.5" until="1.8" at="-0.2 1.52 0.16" fingers="0.1 1 0.1" back="-1 0 0.3" elbow="0.6"/>
  <right t="3" on="patient.chest" at="-0.03 0.05 -0.07" with="0.025 0.14 -0.1" fingers="0.5 0.3 0.85"
         back="-0.5 0.85 0" elbow="0.5" arc="-0.04 0.05 0.1"/>
  <right t="3.4" until="5.4" at="0 -0.005 -0.05" touch="yes"/>
  <right t="6" until="7.8" at="0 0 0.03" touch="yes" arc="-0.03 0.04 0"/>
  <right t="8.4" until="10.2" at="-0.06 -0.055 -0.02" touch="yes" arc="-0.03 0.04 0"/>
  <right t="11.4" on="body" at="-0.2 1.52 0.16" with="palm" fingers="0.1 1 0.1" back="-1 0 0.3" elbow="0.6"
         arc="-0.06 0.05 0.1"/>
  <right t="12.2" at="-0.14 1.24 0.3" fingers="0.2 0.5 0.9" back="-1 0.2 0" elbow="0"/>
  <right t="13" on="rest" arc="-0.04 0 0"/>

  <left t="0.7" on="body" at="0.14 1.24 0.3" fingers="-0.2 0.5 0.9" back="1 0.2 0" shape="pinch"/>
  <left t="1.5" until="1.8" at="0.2 1.52 0.16" fingers="-0.1 1 0.1" back="1 0 0.3" elbow="0.6"/>
  <left t="3.5" until="10.1" on="patient.shoulder" at="0 0.01 0" with="fingertips" fingers="0.15 0.1 1"
        back="0.45 1 0" shape="resting" elbow="0.3" touch="yes" arc="0.05 0.03 0.05"/>
  <left t="11.4" on="body" at="0.2 1.52 0.16" with="palm" fingers="-0.1 1 0.1" back="1 0 0.3" shape="pinch"
        elbow="0.6" arc="0.05 0.03 0.05"/>
  <left t="12.2" at="0.14 1.24 0.3" fingers="-0.2 0.5 0.9" back="1 0.2 0" elbow="0"/>
  <left t="13" on="rest" arc="0.04 0 0"/>

  <body t="1.8"/>
  <body t="3.2" until="10.2" bend="10" brow="-0.6"/>
  <body t="11.4" smile="0.6"/>
  <body t="13"/>
  <look t="0" on="patient.face"/>
  <look t="2" on="patient.chest"/>
  <look t="10.4" on="patient.face"/>
</clip>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The patient is rolled towards this worker, who holds the shoulder and hip while the helper sets a pillow. -->
<clip version="1" duration="14" stretch="8.2 9.4" stance="bedside" twin="reposition-patient">
  <left t="1.4" until="2.7" on="patient.shoulder" at="0 0.01 0" with="fingertips" fingers="0.15 0.1 1"
        back="0.45 1 0" shape="resting" elbow="0.3" touch="yes" arc="0.02 0.2 -0.05"/>
  <left t="3.9" on="body" at="0.22 1.36 0.4" fingers="0.15 0.4 1" back="0.2 1 -0.3"/>
  <left t="5.1" until="9.8" on="patient.left-shoulder" at="0 0.02 -0.01" fingers="0.2 0.2 1" back="0 1 -0.2" elbow="0.5"
        touch="yes" arc="0 0.08 0"/>
  <left t="10.8" on="body" at="0.22 1.36 0.4" fingers="0.15 0.4 1" back="0.2 1 -0.3" arc="0 0.08 0"/>
  <left t="13" on="rest" arc="0.04 0.05 -0.05"/>

  <right t="0.5" on="rest"/>
  <right t="1.9" until="3" on="lap" at="0 -0.09 -0.1" fingers="0.15 -0.15 1" back="0 1 0" shape="resting" elbow="0.4"
         arc="0 0.2 -0.05"/>
  <right t="5" until="9.8" at="0.03 -0.07 -0.16"/>
  <right t="11.8" until="12.4" at="0 -0.09 -0.1"/>
  <right t="13.7" on="rest" arc="0 0.2 -0.05"/>

  <body t="1.5" until="3" bend="18" crouch="0.15"/>
  <body t="5" until="9.8" bend="12" brow="-0.3"/>
  <body t="12" bend="15" smile="0.7"/>
  <body t="14"/>
  <look t="0" on="patient.face"/>
  <sound name="paper" t="3" until="5"/>
</clip>

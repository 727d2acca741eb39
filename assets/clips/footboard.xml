<?xml version="1.0" encoding="UTF-8"?>
<!-- Rests a hand on the foot of the bed, and looks at the patient. -->
<clip version="1" duration="3" stretch="0.9 2.2" stance="bed-foot">
  <right t="0.8" until="2.3" on="footboard" at="0 0.008 -0.018" fingers="0.1 0.15 1" back="0 1 0" shape="resting"
         touch="yes" arc="-0.04 0.11 -0.05"/>
  <right t="3" on="rest" arc="-0.04 0.11 -0.05"/>
  <body t="0.8" until="2.3" bend="5" smile="0.5"/>
  <body t="3"/>
  <look t="0" on="footboard"/>
  <look t="0.7" on="patient.face"/>
</clip>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Brings the arm forward, and looks away while the needle is in. -->
<clip version="1" duration="8" stretch="4 5.6" lying="yes">
  <right t="1.2" on="rest"/>
  <right t="2.3" until="6.8" on="hips" at="-0.2 0.18 0.14" fingers="0.55 0 1" back="-0.2 1 0" shape="relaxed" elbow="1"/>
  <right t="7.8" on="rest"/>
  <body t="1.2"/>
  <body t="2.4" until="3.2" bend="5" twist="5"/>
  <body t="3.6" until="5.2" bend="5" twist="5" brow="-1"/>
  <body t="6.7" bend="5" twist="5" smile="0.5"/>
  <body t="8"/>
  <look t="3" on="left"/>
  <look t="6" on="rest"/>
</clip>

<?xml version="1.0" encoding="UTF-8"?>
<clip version="1" duration="18" stretch="8.6 14" lying="yes">
  <right t="1.3" until="16.8" on="hips" at="-0.3 0.32 0.09" fingers="0 0.45 1" back="-0.5 1 -0.4" shape="relaxed"
         elbow="0.6" arc="0 0.02 0"/>
  <right t="18" on="rest" arc="0 0.02 0"/>
  <body t="2.2"/>
  <body t="2.7" until="5" brow="-1"/>
  <body t="7"/>
  <body t="16" smile="0.7"/>
  <body t="18"/>
  <look t="1" on="right"/>
  <look t="16" on="rest"/>
</clip>

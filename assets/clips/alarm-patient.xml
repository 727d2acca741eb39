<?xml version="1.0" encoding="UTF-8"?>
<!-- Covers an ear until the noise stops. -->
<clip version="1" duration="7" stretch="4.4 5.6" lying="yes">
  <right t="1" until="3.6" on="body" at="-0.16 1.57 0.05" fingers="0.1 1 -0.2" back="-1 0.1 0" shape="cupped"
         elbow="0.6" arc="-0.05 0.1 0.05"/>
  <right t="5" on="rest" arc="-0.05 0.1 0.05"/>
  <body t="0.5" until="3.4" brow="-1"/>
  <body t="4.6" smile="0.6"/>
  <body t="7"/>
  <look t="0" on="footboard"/>
  <look t="4.4" on="rest"/>
</clip>

<?xml version="1.0" encoding="UTF-8"?>
<clip version="1" duration="8" stretch="2.6 6" lying="yes">
  <right t="1.1" until="7" on="hips" at="-0.33 0.27 0.11" fingers="-0.3 0.25 1" back="-0.3 -1 0" shape="open" elbow="0.2"
         arc="0 0.02 0"/>
  <right t="8" on="rest" arc="0 0.02 0"/>
  <look t="0.9" on="right"/>
  <look t="3" on="rest"/>
</clip>

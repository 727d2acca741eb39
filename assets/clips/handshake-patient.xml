<?xml version="1.0" encoding="UTF-8"?>
<clip version="1" duration="3.5" lying="yes">
  <right t="0.75" until="0.9" on="hips" at="-0.35 0.31 0.06" fingers="-0.7 0.1 0.7" back="-0.7 0 -0.7" shape="flat"/>
  <right t="1.1" shape="shake"/>
  <right t="1.3" until="2.25" stroke="0 0.028 0" rate="2.1"/>
  <right t="2.5"/>
  <right t="2.7" shape="open"/>
  <right t="3.5" on="rest"/>
  <body t="0.8" until="2.8" smile="1" brow="0.3"/>
  <body t="3.5"/>
</clip>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes the edge of the curtain and straightens it. -->
<clip version="1" duration="3" stance="curtain">
  <right t="0.8" until="2.2" on="edge" with="fingertips" fingers="0.2 0.5 1" back="-1 0.2 0" shape="pinch"
         touch="yes" stroke="0 0.012 0" arc="0 0 -0.05"/>
  <right t="3" on="rest" arc="0 0 -0.05"/>
  <look t="0" on="edge"/>
  <sound name="paper" t="0.8" until="2"/>
</clip>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Both hands on a handle 0.98 m high and 0.33 m ahead. -->
<clip version="1" duration="4" loops="yes">
  <left t="0" on="floor" at="0.17 0.98 0.33" with="0 0.088 -0.03" fingers="-0.1 -0.35 1" back="0.15 1 0.35"
        shape="clasp" arc="0.05 0.08 0"/>
  <right t="0" on="floor" at="-0.17 0.98 0.33" with="0 0.088 -0.03" fingers="0.1 -0.35 1" back="-0.15 1 0.35"
         shape="clasp" arc="-0.05 0.08 0"/>
  <body t="0" bend="3"/>
</clip>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The experiment of Jun, Sung and Choi. See docs/visitors.md. -->
<scenario version="1" title="Exhibition hall">
  <description>Walk among visitors who each choose what to see next, where to stand and how long to stay. Nothing is scored.</description>
  <ward file="assets/wards/hall.xml"/>
  <session duration="420"/>
  <visitors count="30" alone="true"/>
</scenario>

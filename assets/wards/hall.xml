<?xml version="1.0" encoding="UTF-8"?>
<!--
  The exhibition hall of Jun, Sung and Choi. Popularity, angle and best distance are those of their table 1, whose
  distances have no unit: here 40 of them make a metre. See docs/visitors.md.
-->
<ward version="1" name="Exhibition hall">
  <area name="Hall" outline="0 0, 16 0, 16 12, 0 12">
    <exit at="8 0" width="2.4"/>
    <window at="8 12" width="7"/>
    <window at="0 6" width="4"/>
    <window at="16 6" width="4"/>

    <fixture kind="exhibit" at="1.5 10.5" turn="-45" label="Ring"/>
    <point name="top-left" at="1.5 10.5" turn="-45" popularity="30" angle="60" near="2.25" far="3.55"/>

    <fixture kind="exhibit" at="1.5 1.5" turn="45" label="Vase"/>
    <point name="bottom-left" at="1.5 1.5" turn="45" popularity="10" angle="60" near="1.75" far="3.05"/>

    <fixture kind="exhibit" at="14.5 10.5" turn="-135" label="Spiral"/>
    <point name="top-right" at="14.5 10.5" turn="-135" popularity="50" angle="60" near="2.75" far="4.05"/>

    <fixture kind="exhibit" at="14.5 1.5" turn="135" label="Cairn"/>
    <point name="bottom-right" at="14.5 1.5" turn="135" popularity="60" angle="60" near="2" far="3.3"/>
  </area>
  <entrance at="6 1" turn="70"/>
</ward>

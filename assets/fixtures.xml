<?xml version="1.0" encoding="UTF-8"?>
<!--
  The kinds of fixture that a ward can place. Metres, in the fixture's own space: it faces +z, y is up, +x is its
  left, and its origin is on the floor, at the wall for anything that stands against one.

  solid   a box that blocks walking and sight
  anchor  a point that clips put hands on, and that the art must agree with
  stance  where someone stands to use it; turn is in degrees from +z towards +x; an optional one is left out
          where there is no room for it
  point   makes it a point of interest to visitors: see docs/visitors.md
  seat    where someone stands to sit down on it, facing +z; their hips come to rest 0.5 m behind, 0.46 m up
-->
<fixtures version="1">
  <!-- Head to the wall, backrest raised 30 degrees about z = 0.95. Care is given from the patient's right. -->
  <kind name="bed">
    <solid from="-0.52 0 0" to="0.52 0.72 2.28"/>
    <anchor name="hips" at="0 0.8 1.02"/>
    <anchor name="footboard" at="-0.25 0.94 2.23"/>
    <anchor name="lap" at="0 1.06 1.22"/>
    <anchor name="drain" at="-0.12 0.55 2.36"/>
    <stance name="bedside" x="-0.78" z="1.0" turn="90"/>
    <stance name="bedside-left" x="0.78" z="0.92" turn="-90" optional="true"/>
    <stance name="bed-foot" x="-0.3" z="2.6" turn="180"/>
    <stance name="drain" x="-0.52" z="2.69" turn="130" optional="true"/>
    <stance name="visit" x="0.85" z="1.95" turn="-135"/>
    <point for="bedside" z="0.6" height="1.15" turn="20" popularity="100" angle="150" near="1.5" far="2.8"/>
  </kind>
  <kind name="headwall"/>
  <kind name="monitor">
    <anchor name="screen" at="0 1.82 0.3"/>
  </kind>
  <kind name="iv-pole">
    <solid from="-0.12 0 -0.12" to="0.12 1.35 0.12"/>
    <anchor name="pump" at="-0.03 1.17 0.135"/>
    <stance name="pump" x="-0.42" z="0.45" turn="130" optional="true"/>
  </kind>
  <kind name="cabinet">
    <solid from="-0.26 0 0" to="0.26 0.86 0.48"/>
  </kind>
  <kind name="overbed-table">
    <solid from="-0.42 0 -0.21" to="0.42 0.97 0.21"/>
  </kind>
  <kind name="chair">
    <solid from="-0.33 0 -0.42" to="0.33 0.9 0.33"/>
    <seat x="0" z="0.57"/>
  </kind>
  <!-- Drawn back against the wall; its track runs on along +z. -->
  <kind name="curtain">
    <solid from="-0.07 0 0" to="0.07 2.4 0.55"/>
    <anchor name="edge" at="0 1.25 0.55"/>
    <stance name="curtain" x="0" z="0.98" turn="180"/>
  </kind>
  <!-- A screen over a keyboard shelf, on the wall, used standing. -->
  <kind name="computer">
    <solid from="-0.3 0 0" to="0.3 0.98 0.42"/>
    <anchor name="keyboard" at="0 1.03 0.3"/>
    <anchor name="screen" at="0 1.42 0.12"/>
    <stance name="computer" x="0" z="0.7" turn="180"/>
  </kind>

  <!-- Touch-free. One stance serves a dispenser and a chart that hangs 0.44 m to the user's left of it. -->
  <kind name="dispenser">
    <anchor name="nozzle" at="0 1.12 0.08"/>
    <stance name="dispenser" x="-0.22" z="0.56" turn="180"/>
  </kind>
  <!-- A clipboard in a holder on the wall. -->
  <kind name="chart">
    <anchor name="chart" at="0 1.3 0.05"/>
    <stance name="chart" x="0.22" z="0.56" turn="180"/>
  </kind>
  <kind name="sink">
    <solid from="-0.31 0 0" to="0.31 0.87 0.52"/>
    <anchor name="spout" at="0 1.15 0.31"/>
    <anchor name="drain" at="0 0.74 0.27"/>
    <anchor name="soap" at="-0.39 1.09 0.16"/>
    <anchor name="towel" at="0.37 1.2 0.16"/>
    <stance name="sink" x="0" z="0.77" turn="180"/>
  </kind>
  <kind name="glove-rack"/>
  <kind name="clinical-bin">
    <solid from="-0.18 0 0" to="0.18 0.63 0.38"/>
  </kind>
  <kind name="waste-bin">
    <solid from="-0.18 0 0" to="0.18 0.63 0.38"/>
  </kind>

  <kind name="trolley">
    <solid from="-0.42 0 0" to="0.42 1.0 0.52"/>
  </kind>
  <kind name="linen-cart">
    <solid from="-0.5 0 0" to="0.5 1.5 0.55"/>
  </kind>
  <kind name="wheelchair">
    <solid from="-0.33 0 0" to="0.33 0.92 0.95"/>
  </kind>
  <kind name="shelves">
    <solid from="-0.6 0 0" to="0.6 1.9 0.45"/>
  </kind>
  <kind name="worktop">
    <solid from="-0.9 0 0" to="0.9 0.92 0.6"/>
    <stance name="rest" x="0" z="0.9" turn="180"/>
  </kind>
  <!-- One length of the nurses' station: a high front towards +z, and a standing-height desk behind it. -->
  <kind name="counter">
    <solid from="-1.2 0 0" to="1.2 1.1 0.8"/>
    <anchor name="keyboard" at="0 1.03 0.12"/>
    <anchor name="screen" at="0 1.3 0.42"/>
    <stance name="desk" x="0" z="-0.28" turn="0"/>
    <stance name="rest" x="0.6" z="1.1" turn="180"/>
    <point for="ask" x="-0.5" z="0.5" height="1.3" popularity="14" angle="70" near="0.7" far="1.35"/>
  </kind>
  <kind name="table">
    <solid from="-0.5 0 -0.5" to="0.5 0.75 0.5"/>
  </kind>
  <kind name="sofa">
    <solid from="-0.9 0 0" to="0.9 0.85 0.8"/>
    <seat x="0.38" z="1.04"/>
    <seat x="-0.38" z="1.04"/>
    <point for="sit" z="0.5" height="0.9" popularity="150" angle="120" near="1.4" far="2.1"/>
  </kind>
  <kind name="lockers">
    <solid from="-0.6 0 0" to="0.6 1.85 0.45"/>
  </kind>
  <kind name="drinks-machine">
    <solid from="-0.42 0 0" to="0.42 1.85 0.7"/>
    <anchor name="buttons" at="0.28 1.22 0.71"/>
    <point for="buy" x="0.1" z="0.7" height="1.25" popularity="30" angle="90" near="0.5" far="1.8"/>
  </kind>
  <kind name="plant">
    <solid from="-0.2 0 -0.2" to="0.2 0.5 0.2"/>
  </kind>
  <kind name="notice-board">
    <point popularity="25" angle="110" near="0.7" far="1"/>
  </kind>
  <kind name="poster">
    <point popularity="15" angle="110" near="0.7" far="1"/>
  </kind>
  <!-- A work on a plinth, for a gallery. Its label is its title. -->
  <kind name="exhibit">
    <solid from="-0.4 0 -0.4" to="0.4 0.9 0.4"/>
  </kind>
  <kind name="picture"/>
  <kind name="clock"/>
  <!-- Hangs from the ceiling and shows its label on both faces. -->
  <kind name="sign"/>
</fixtures>

<?xml version="1.0" encoding="UTF-8"?>
<!-- See docs/teaching.md. -->
<scenario version="1" title="Lesson 5: after touching the surroundings">
  <description>Typing at the bedside, then a hand on the bed.</description>
  <teaching mode="lesson" moment="5"/>
  <session duration="300" pass-mark="1" least-opportunities="2"/>
  <hygiene wash-share="0"/>
  <script>
    <visit worker="Sam" role="nurse" room="RCP.4045" at="14" stay="22" cleans-after="yes">
      <task activity="typing" cleans-before="no"/>
    </visit>
    <visit worker="Kim" role="auxiliary" room="RCP.4045" at="72" stay="16" cleans-after="no">
      <task activity="footboard" cleans-before="no"/>
    </visit>
  </script>
</scenario>

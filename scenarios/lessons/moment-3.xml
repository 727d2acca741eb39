<?xml version="1.0" encoding="UTF-8"?>
<!-- See docs/teaching.md. -->
<scenario version="1" title="Lesson 3: after a risk of body fluid">
  <description>An injection and straight out, then an injection and some typing.</description>
  <teaching mode="lesson" moment="3"/>
  <session duration="300" pass-mark="1" least-opportunities="2"/>
  <hygiene wash-share="0"/>
  <script>
    <visit worker="Sam" role="nurse" room="RCP.4045" at="14" stay="50" cleans-after="yes">
      <task activity="injection" cleans-before="yes"/>
    </visit>
    <visit worker="Robin" role="nurse" room="RCP.4045" at="100" stay="56" cleans-after="no">
      <task activity="injection" cleans-before="yes"/>
      <task activity="typing" cleans-before="no"/>
    </visit>
  </script>
</scenario>

<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="In and out">
  <description>The simpler method: record whether staff clean their hands as they enter and as they leave a room.</description>
  <session duration="300" rules="in-out" least-opportunities="4"/>
</scenario>

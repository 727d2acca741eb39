<?xml version="1.0" encoding="UTF-8"?>
<text version="1">
  <line id="readout.rate">{fps} FPS</line>
  <line id="readout.frame">Median {median} ms · 99% in {slow} ms</line>
  <line id="readout.agents">{count} agents · {ms} ms a tick</line>
  <line id="readout.drawn">{calls} draw calls · {triangles} triangles</line>
  <line id="readout.pixels">{width} × {height} · {quality}</line>
  <line id="readout.quality.low">low quality</line>
  <line id="readout.quality.medium">medium quality</line>
  <line id="readout.quality.high">high quality</line>
  <line id="readout.memory">{mb} MB of memory</line>
</text>

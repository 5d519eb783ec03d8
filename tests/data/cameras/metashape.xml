<?xml version="1.0" encoding="UTF-8"?>
<document version="2.0.0">
  <chunk>
    <sensors>
      <sensor id="0" type="frame">
        <resolution width="160" height="120"/>
        <calibration class="initial"><f>150</f></calibration>
        <calibration class="adjusted"><f>200</f><k1>-0.1</k1><p2>0.01</p2></calibration>
      </sensor>
    </sensors>
    <cameras>
      <group>
        <camera id="0" sensor_id="0" label="photo"><transform>1 0 0 0 0 1 0 0.5 0 0 1 0 0 0 0 1</transform></camera>
      </group>
      <camera id="1" sensor_id="0" label="lost"/>
    </cameras>
    <transform>
      <rotation>0 0 1 0 1 0 -1 0 0</rotation>
      <translation>1 0 3</translation>
      <scale>4</scale>
    </transform>
  </chunk>
</document>

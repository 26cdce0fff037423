<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-frontier-map">
    <comment>Frontier map</comment>
    <sub-class-of type="application/json"/>
    <icon name="frontier"/>
    <glob pattern="*.frontier"/>
  </mime-type>
</mime-info>

<?xml version="1.0"?>
<opencv_storage>
<K type_id="opencv-matrix"><rows>3</rows><cols>3</cols><dt>d</dt><data>100. 0. 39.5
  0. 100. 29.5 0. 0. 1.</data></K>
<D type_id="opencv-matrix"><rows>4</rows><cols>1</cols><dt>d</dt><data>-0.1 0. 0.01 0.</data></D>
</opencv_storage>

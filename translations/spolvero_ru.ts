<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>AlignTool</name>
    <message>
        <source>Click a feature on the photo and the same one on the model. Spread the pairs widely.</source>
        <translation>Щёлкните деталь на фото и её же на модели. Ставьте пары подальше друг от друга.</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Перемещение точки</translation>
    </message>
    <message>
        <source>Click: mark a point   ·   Drag a point: move it   ·   Ctrl+click: remove its pair   ·   Wheel: zoom   ·   Drag the photo: pan   ·   Alt+drag: turn the model   ·   Enter: done</source>
        <translation>Щелчок: поставить точку   ·   Тянуть точку: сдвинуть   ·   Ctrl+щелчок: удалить пару   ·   Колесо: масштаб   ·   Тянуть фото: сдвиг   ·   Alt+тянуть: вращать модель   ·   Enter: готово</translation>
    </message>
    <message>
        <source>Now click it on the model</source>
        <translation>Теперь щёлкните её на модели</translation>
    </message>
    <message>
        <source>Align Photo</source>
        <translation>Совмещение фото</translation>
    </message>
    <message>
        <source>Remove Pair</source>
        <translation>Удалить пару</translation>
    </message>
    <message>
        <source>Find the focal length</source>
        <translation>Найти фокусное расстояние</translation>
    </message>
    <message>
        <source>Takes five pairs or more.</source>
        <translation>Нужно не меньше пяти пар.</translation>
    </message>
    <message>
        <source>Find the distortion</source>
        <translation>Найти дисторсию</translation>
    </message>
    <message>
        <source>Takes seven pairs or more, and is kept only if they show it.</source>
        <translation>Нужно не меньше семи пар. Дисторсия учитывается, только если пары её выявляют.</translation>
    </message>
    <message>
        <source>Move all of the layer&apos;s cameras</source>
        <translation>Двигать все камеры слоя</translation>
    </message>
    <message>
        <source>Fits the cameras to the model as one. Mark four pairs on one photo, then select a photo taken from elsewhere and mark one or two more.</source>
        <translation>Подгоняет камеры к модели как одно целое. Отметьте четыре пары на одном фото, затем выберите фото, снятое с другого места, и отметьте ещё одну-две.</translation>
    </message>
    <message>
        <source>The photo&apos;s warp pins were removed, since its camera has changed.</source>
        <translation>Булавки деформации удалены, так как камера фото изменилась.</translation>
    </message>
    <message>
        <source>Add Point Pair</source>
        <translation>Добавление пары точек</translation>
    </message>
    <message>
        <source>Remove Point Pair</source>
        <translation>Удаление пары точек</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 пикс.</translation>
    </message>
    <message>
        <source>Pair %1	%2, left out</source>
        <translation>Пара %1	%2, исключена</translation>
    </message>
    <message>
        <source>Pair %1	%2</source>
        <translation>Пара %1	%2</translation>
    </message>
    <message>
        <source>Now click it on the photo</source>
        <translation>Теперь щёлкните её на фото</translation>
    </message>
    <message>
        <source>Align by Points</source>
        <translation>Совместить по точкам</translation>
    </message>
    <message>
        <source>Finds the photo&apos;s camera from features that you mark on photo and model.</source>
        <translation>Находит камеру фото по деталям, которые вы отмечаете на фото и на модели.</translation>
    </message>
    <message>
        <source>Fit the Cameras to the Model</source>
        <translation>Подогнать камеры к модели</translation>
    </message>
    <message>
        <source>Moves, turns and scales all of the layer&apos;s cameras as one, from a few pairs of points.</source>
        <translation>Перемещает, поворачивает и масштабирует все камеры слоя как одно целое по нескольким парам точек.</translation>
    </message>
    <message>
        <source>Fit Them by Points</source>
        <translation>Подогнать по точкам</translation>
    </message>
</context>
<context>
    <name>Alignment</name>
    <message>
        <source>Mark four pairs on one photo, then one or two on a photo taken from elsewhere.</source>
        <translation>Отметьте четыре пары на одном фото, затем одну-две на фото, снятом с другого места.</translation>
    </message>
    <message>
        <source>The scale is unchanged. To find it, mark a pair on a photo taken from elsewhere.</source>
        <translation>Масштаб не изменился. Чтобы найти его, отметьте пару на фото, снятом с другого места.</translation>
    </message>
    <message>
        <source>Pairs so far: %1. Finding the camera takes four pairs.</source>
        <translation>Отмечено пар: %1. Чтобы найти камеру, нужно четыре.</translation>
    </message>
    <message>
        <source>Several pairs mark the same spot on the model. Mark four different spots.</source>
        <translation>Несколько пар отмечают одно место на модели. Отметьте четыре разных места.</translation>
    </message>
    <message>
        <source>The points are bunched together on the photo. Spread them out.</source>
        <translation>Точки на фото стоят слишком тесно. Разнесите их.</translation>
    </message>
    <message>
        <source>Several pairs mark the same spot on the photo. Mark four different spots.</source>
        <translation>Несколько пар отмечают одно место на фото. Отметьте четыре разных места.</translation>
    </message>
    <message>
        <source>The points lie along one line on the model, and the camera could be anywhere around it. Add a pair away from that line.</source>
        <translation>Точки на модели лежат на одной прямой, и камера может быть где угодно вокруг неё. Добавьте пару в стороне от этой прямой.</translation>
    </message>
    <message>
        <source>The points lie along one line on the photo. Add a pair away from that line.</source>
        <translation>Точки на фото лежат на одной прямой. Добавьте пару в стороне от неё.</translation>
    </message>
    <message>
        <source>No camera with this lens sees the points like that. Check the kind of lens, and that each pair marks one feature.</source>
        <translation>Ни одна камера с таким объективом не увидит точки так. Проверьте тип объектива и то, что каждая пара отмечает одну и ту же деталь.</translation>
    </message>
    <message>
        <source>The points lie in one plane, which says little about the focal length. Add a pair in front of it or behind it.</source>
        <translation>Точки лежат в одной плоскости, и по ним трудно найти фокусное расстояние. Добавьте пару перед плоскостью или за ней.</translation>
    </message>
    <message>
        <source>The fit is loose. Zoom in and move the points with large errors, add pairs, or check the lens.</source>
        <translation>Совмещение неточное. Увеличьте масштаб и поправьте точки с большой ошибкой, добавьте пары или проверьте объектив.</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>There is not enough memory for that. Your work is still open: save it, and close other programs or use smaller textures.</source>
        <translation>Для этого не хватает памяти. Ваша работа по-прежнему открыта: сохраните её и закройте другие программы или уменьшите текстуры.</translation>
    </message>
    <message>
        <source>Spolvero needs OpenGL 4.1, which this display does not offer. Update the graphics driver, or install Mesa and set LIBGL_ALWAYS_SOFTWARE=1 to work without a GPU.</source>
        <translation>Для Spolvero нужен OpenGL 4.1, а этот дисплей его не поддерживает. Обновите видеодрайвер или установите Mesa и задайте LIBGL_ALWAYS_SOFTWARE=1, чтобы работать без видеокарты.</translation>
    </message>
</context>
<context>
    <name>ArtworkChoice</name>
    <message>
        <source>Choose Image…</source>
        <translation>Выбрать изображение…</translation>
    </message>
    <message>
        <source>No image yet.</source>
        <translation>Изображение не выбрано.</translation>
    </message>
    <message>
        <source>Paints</source>
        <translation>Рисует</translation>
    </message>
    <message>
        <source>The image&apos;s own colours, or the brush&apos;s where the image is bright or dark.</source>
        <translation>Цветами самого изображения или цветом кисти там, где оно светлое или тёмное.</translation>
    </message>
    <message>
        <source>Its colours</source>
        <translation>Его цветами</translation>
    </message>
    <message>
        <source>Where bright</source>
        <translation>Где светлое</translation>
    </message>
    <message>
        <source>Where dark</source>
        <translation>Где тёмное</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Выбор изображения</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Opening the image…</source>
        <translation>Открытие изображения…</translation>
    </message>
    <message>
        <source>Click to choose an image</source>
        <translation>Щёлкните, чтобы выбрать изображение</translation>
    </message>
</context>
<context>
    <name>BackFaces</name>
    <message>
        <source>Flip Faces</source>
        <translation>Вывернуть грани</translation>
    </message>
    <message>
        <source>Make Two-Sided</source>
        <translation>Сделать двусторонними</translation>
    </message>
</context>
<context>
    <name>BakeFields</name>
    <message>
        <source>Reach of the shade</source>
        <translation>Дальность тени</translation>
    </message>
    <message>
        <source>Surface that is farther away casts no shade. A share of the model&apos;s size.</source>
        <translation>Более далёкая поверхность не затеняет. В долях размера модели.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Черновое</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычное</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Высокое</translation>
    </message>
</context>
<context>
    <name>Baker</name>
    <message>
        <source>Bake Again</source>
        <translation>Запечь заново</translation>
    </message>
    <message>
        <source>Reads linked photos again, as after changing them in another program.</source>
        <translation>Заново читает связанные фото, например после правки в другой программе.</translation>
    </message>
    <message>
        <source>Baking %1…</source>
        <translation>Запекание: %1…</translation>
    </message>
    <message>
        <source>Nothing landed: the projection met only back faces.</source>
        <translation>Ничего не спроецировалось: проекция попала только на изнанку граней.</translation>
    </message>
    <message>
        <source>Baking “%1” was cancelled, so the layer is out of date.</source>
        <translation>Запекание слоя «%1» отменено, поэтому он устарел.</translation>
    </message>
    <message>
        <source>“%1” could not be baked. %2</source>
        <translation>Не удалось запечь «%1». %2</translation>
    </message>
</context>
<context>
    <name>BlendFields</name>
    <message>
        <source>Change Blending</source>
        <translation>Изменение смешивания</translation>
    </message>
    <message>
        <source>Folder of Mask Images</source>
        <translation>Папка с масками</translation>
    </message>
    <message>
        <source>Finding the masks…</source>
        <translation>Поиск масок…</translation>
    </message>
    <message>
        <source>Load Masks</source>
        <translation>Загрузка масок</translation>
    </message>
    <message>
        <source>Pick a Grey Card</source>
        <translation>Указать серую карту</translation>
    </message>
    <message>
        <source>Sets the whole layer&apos;s white balance from a place that should be neutral.</source>
        <translation>Задаёт баланс белого всего слоя по месту, которое должно быть нейтральным.</translation>
    </message>
    <message>
        <source>Grey Card</source>
        <translation>Серая карта</translation>
    </message>
    <message>
        <source>Forget the Grey Card</source>
        <translation>Сбросить серую карту</translation>
    </message>
    <message>
        <source>Load Mask Images…</source>
        <translation>Загрузить маски…</translation>
    </message>
    <message>
        <source>Takes a mask for each photo of the layer from a folder. Black leaves out.</source>
        <translation>Берёт из папки маску для каждого фото слоя. Чёрное исключается.</translation>
    </message>
    <message>
        <source>Match exposure and colour</source>
        <translation>Выровнять экспозицию и цвет</translation>
    </message>
    <message>
        <source>Evens out brightness and white balance between the photos.</source>
        <translation>Выравнивает яркость и баланс белого между фото.</translation>
    </message>
    <message>
        <source>Match to the selected photo</source>
        <translation>Равнять по выбранному фото</translation>
    </message>
    <message>
        <source>Otherwise the photos meet at their mean.</source>
        <translation>Иначе фото приводятся к среднему.</translation>
    </message>
    <message>
        <source>Leave out passers-by</source>
        <translation>Убрать прохожих</translation>
    </message>
    <message>
        <source>Rejects what only a minority of the photos show, such as people, foliage and glare.</source>
        <translation>Отбрасывает то, что видно лишь на меньшей части фото: людей, листву, блики.</translation>
    </message>
    <message>
        <source>Fill unseen surface</source>
        <translation>Заполнить неснятые места</translation>
    </message>
    <message>
        <source>Colours what no photo sees from its surroundings.</source>
        <translation>Закрашивает то, чего нет ни на одном фото, цветами окружения.</translation>
    </message>
</context>
<context>
    <name>BlurBrush</name>
    <message>
        <source>Blur</source>
        <translation>Размытие</translation>
    </message>
    <message>
        <source>Drag: blur   ·   Ctrl+right drag: size</source>
        <translation>Тянуть: размыть   ·   Ctrl+ПКМ: размер</translation>
    </message>
    <message>
        <source>How far one stroke spreads colour, on the screen.</source>
        <translation>Насколько один мазок размывает цвет на экране.</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
</context>
<context>
    <name>Brush</name>
    <message>
        <source>Basic</source>
        <translation>Базовая</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Жёсткая</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Мягкая</translation>
    </message>
    <message>
        <source>Airbrush</source>
        <translation>Аэрограф</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Тушь</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Карандаш</translation>
    </message>
    <message>
        <source>Calligraphy</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Chalk</source>
        <translation>Мел</translation>
    </message>
    <message>
        <source>Dry Brush</source>
        <translation>Сухая</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Губка</translation>
    </message>
    <message>
        <source>Spatter</source>
        <translation>Брызги</translation>
    </message>
    <message>
        <source>Grunge</source>
        <translation>Гранж</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Дым</translation>
    </message>
    <message>
        <source>Scratches</source>
        <translation>Царапины</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>Стежки</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>is blank, so as a tip it would paint nothing</source>
        <translation>изображение пустое, и такой отпечаток ничего не нарисует</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Bristles</source>
        <translation>Щетина</translation>
    </message>
    <message>
        <source>Stitch</source>
        <translation>Стежок</translation>
    </message>
</context>
<context>
    <name>BrushFields</name>
    <message>
        <source>Hardness</source>
        <translation>Жёсткость</translation>
    </message>
    <message>
        <source>How much of the round tip is solid.</source>
        <translation>Какая часть круглого отпечатка сплошная.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>The most that one stroke can cover.</source>
        <translation>Предел покрытия для одного мазка.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Нажим</translation>
    </message>
    <message>
        <source>What each pass lays down. Passes within a stroke build up.</source>
        <translation>Сколько краски кладёт каждый проход. В пределах мазка проходы накапливаются.</translation>
    </message>
    <message>
        <source>Stabiliser</source>
        <translation>Стабилизатор</translation>
    </message>
    <message>
        <source>The brush trails the pointer on a string of this length, which steadies a line.</source>
        <translation>Кисть тянется за указателем на нити такой длины, и линия выходит ровнее.</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>Paint through</source>
        <translation>Рисовать насквозь</translation>
    </message>
    <message>
        <source>Reaches all surface under the brush: the far side too, and what is hidden behind.</source>
        <translation>Достаёт всю поверхность под кистью: и дальнюю сторону, и заслонённое.</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Отпечаток</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Angle and visibility</source>
        <translation>Угол и видимость</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>The brush&apos;s diameter on the screen.</source>
        <translation>Диаметр кисти на экране.</translation>
    </message>
    <message>
        <source>The brush&apos;s diameter in the model&apos;s units.</source>
        <translation>Диаметр кисти в единицах модели.</translation>
    </message>
    <message>
        <source> units</source>
        <translation> ед.</translation>
    </message>
    <message>
        <source>Size on</source>
        <translation>Размер на</translation>
    </message>
    <message>
        <source>On the model, the brush grows as you zoom in.</source>
        <translation>Если размер задан на модели, кисть растёт при приближении.</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>экране</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>модели</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>From dab to dab, as a share of the size. 0 draws an unbroken line.</source>
        <translation>Между отпечатками, в долях размера. 0 даёт сплошную линию.</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Округлость</translation>
    </message>
    <message>
        <source>The tip&apos;s height over its width.</source>
        <translation>Отношение высоты отпечатка к ширине.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Turns with</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The stroke</source>
        <translation>По мазку</translation>
    </message>
    <message>
        <source>The pen&apos;s tilt</source>
        <translation>По наклону пера</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Рассеивание</translation>
    </message>
    <message>
        <source>How far a dab may stray, as a share of the size.</source>
        <translation>Насколько отпечаток может отклониться, в долях размера.</translation>
    </message>
    <message>
        <source>Size jitter</source>
        <translation>Разброс размера</translation>
    </message>
    <message>
        <source>Angle jitter</source>
        <translation>Разброс угла</translation>
    </message>
    <message>
        <source>Opacity jitter</source>
        <translation>Разброс непрозрачности</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Breaks the paint up, as paper does.</source>
        <translation>Делает краску зернистой, как на бумаге.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>From an Image…</source>
        <translation>Из изображения…</translation>
    </message>
    <message>
        <source>Choose an Image for the Tip</source>
        <translation>Выбор изображения для отпечатка</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Pressure sets size</source>
        <translation>Давление: размер</translation>
    </message>
    <message>
        <source>Pressure sets opacity</source>
        <translation>Давление: непрозрачность</translation>
    </message>
    <message>
        <source>Pressure sets flow</source>
        <translation>Давление: нажим</translation>
    </message>
    <message>
        <source>From a light touch at the left to full pressure at the right.</source>
        <translation>От лёгкого касания слева до полного давления справа.</translation>
    </message>
    <message>
        <source>Tilt widens by</source>
        <translation>Расширение при наклоне</translation>
    </message>
    <message>
        <source>How much the brush grows when the pen lies low.</source>
        <translation>Насколько растёт кисть, когда перо сильно наклонено.</translation>
    </message>
</context>
<context>
    <name>BrushLikeTool</name>
    <message>
        <source>Paint Mask</source>
        <translation>Рисование по маске</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стирание</translation>
    </message>
</context>
<context>
    <name>CameraImport</name>
    <message>
        <source>Going by the photos, the model is not upright.</source>
        <translation>Судя по фото, модель стоит не вертикально.</translation>
    </message>
    <message>
        <source>Turn It Upright</source>
        <translation>Поставить вертикально</translation>
    </message>
    <message>
        <source>Reading the cameras…</source>
        <translation>Чтение камер…</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n фото</numerusform>
            <numerusform>%n фото</numerusform>
            <numerusform>%n фото</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Cameras</source>
        <translation>Импорт камер</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Камеры</translation>
    </message>
    <message>
        <source>Import Cameras…</source>
        <translation>Импорт камер…</translation>
    </message>
    <message>
        <source>Projects the photos of a scan from their calibrated cameras.</source>
        <translation>Проецирует фото скана из их откалиброванных камер.</translation>
    </message>
</context>
<context>
    <name>Cameras</name>
    <message>
        <source>Only %1 of the %2 cameras look at the model. Was it moved, turned or scaled after they were solved?</source>
        <translation>На модель смотрят не все камеры: %1 из %2. Не была ли она перемещена, повёрнута или масштабирована после их расчёта?</translation>
    </message>
    <message>
        <source>The cameras miss the model: they are in Earth-centred coordinates, and the model is not.</source>
        <translation>Камеры не попадают на модель: они заданы в геоцентрических координатах, а модель нет.</translation>
    </message>
    <message>
        <source>The cameras miss the model. It may have been moved, turned or scaled after they were solved.</source>
        <translation>Камеры не попадают на модель. Возможно, после их расчёта она была перемещена, повёрнута или масштабирована.</translation>
    </message>
    <message>
        <source>the pose of %1 is mirrored, sheared or not a number</source>
        <translation>положение камеры %1 отражено, скошено или не является числом</translation>
    </message>
    <message>
        <source>names no photos, so the photo folder must hold one for each of its %1 cameras; it holds %2</source>
        <translation>фото не названы, поэтому в папке должно быть по одному на каждую камеру; камер: %1, фото: %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 и ещё %2</translation>
    </message>
    <message>
        <source>describes a lens, but not where a camera stood. Choose it as the lens of a photo, and align that</source>
        <translation>описывает объектив, но не положение камеры. Выберите его как объектив фото и совместите это фото</translation>
    </message>
    <message>
        <source>holds no aligned camera</source>
        <translation>не содержит ни одной выровненной камеры</translation>
    </message>
    <message>
        <source>holds none of the cameras&apos; photos: %1</source>
        <translation>не содержит ни одного фото этих камер: %1</translation>
    </message>
    <message>
        <source>Cameras that are not aligned were skipped: %1</source>
        <translation>Пропущены невыровненные камеры: %1</translation>
    </message>
    <message>
        <source>Cameras whose photos are missing were skipped: %1</source>
        <translation>Пропущены камеры, фото которых не найдены: %1</translation>
    </message>
    <message>
        <source>lists %1 photos for %2 cameras</source>
        <translation>перечислено фото: %1, а камер: %2</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>файл обрезан</translation>
    </message>
    <message>
        <source>holds neither COLMAP&apos;s cameras and images files nor XMP files</source>
        <translation>не содержит ни файлов COLMAP cameras и images, ни файлов XMP</translation>
    </message>
    <message>
        <source>the lens model %1 is not supported</source>
        <translation>модель объектива %1 не поддерживается</translation>
    </message>
    <message>
        <source>holds no cameras in a known format</source>
        <translation>не содержит камер в известном формате</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>нет такого файла или папки</translation>
    </message>
    <message>
        <source>does not say whether its four distortion coefficients are a fisheye&apos;s or an ordinary lens&apos;s</source>
        <translation>не указано, относятся ли четыре коэффициента дисторсии к «рыбьему глазу» или к обычному объективу</translation>
    </message>
    <message>
        <source>the image &quot;%1&quot; needs a name and a listed camera; it has camera %2</source>
        <translation>изображению «%1» нужны имя и камера из списка; у него указана камера %2</translation>
    </message>
    <message>
        <source>%1 takes %2 parameters, not %3</source>
        <translation>число параметров %1 должно быть %2, а не %3</translation>
    </message>
    <message>
        <source>is not an fSpy project of version 1</source>
        <translation>не является проектом fSpy версии 1</translation>
    </message>
    <message>
        <source>is nested more than %1 deep</source>
        <translation>глубина вложенности больше %1</translation>
    </message>
    <message>
        <source>is not valid %1 at line %2: %3</source>
        <translation>некорректный %1 в строке %2: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>отсутствует «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>«%1» не является числом</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2 numbers, and has %3</source>
        <translation>в «%1» нужно чисел: %2, а указано: %3</translation>
    </message>
    <message>
        <source>%1 x %2 is not the size of a photo</source>
        <translation>%1 x %2 не может быть размером фото</translation>
    </message>
    <message>
        <source>is not an OCamCalib result: line %1 does not hold a count and that many terms</source>
        <translation>не является результатом OCamCalib: в строке %1 нет количества и стольких же коэффициентов</translation>
    </message>
    <message>
        <source>could be %1 or %2; choose a photo folder that holds only one of them</source>
        <translation>это может быть %1 или %2; выберите папку, где есть только одно из этих фото</translation>
    </message>
    <message>
        <source>RealityScan&apos;s division lens model is not supported; align with a Brown model</source>
        <translation>модель объектива Division из RealityScan не поддерживается; выровняйте камеры с моделью Brown</translation>
    </message>
    <message>
        <source>holds no calibrated lens</source>
        <translation>не содержит калибровки объектива</translation>
    </message>
    <message>
        <source>name one of its %1 lenses, such as %2 or %3</source>
        <translation>укажите один из объективов (всего их %1), например %2 или %3</translation>
    </message>
</context>
<context>
    <name>Channel</name>
    <message>
        <source>Base colour</source>
        <translation>Базовый цвет</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Шероховатость</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Металличность</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Нормали</translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation>Свечение</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Затенение</translation>
    </message>
</context>
<context>
    <name>ChannelFields</name>
    <message>
        <source>%1: whether a stroke changes this channel.</source>
        <translation>%1: меняет ли мазок этот канал.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Альфа</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Шерох.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Металл</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Норм.</translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation>Свеч.</translation>
    </message>
    <message>
        <source>AO</source>
        <translation>AO</translation>
    </message>
    <message>
        <source>Above zero raises, and below carves.</source>
        <translation>Выше нуля поднимает, ниже нуля углубляет.</translation>
    </message>
    <message>
        <source>Normal towards U</source>
        <translation>Нормаль по U</translation>
    </message>
    <message>
        <source>Normal towards V</source>
        <translation>Нормаль по V</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>What the view shows of the active layer within the selection.</source>
        <translation>Видимая часть активного слоя в пределах выделения.</translation>
    </message>
    <message>
        <source>Copy All Layers</source>
        <translation>Копировать все слои</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>A copy, or an image from another program.</source>
        <translation>Скопированное здесь или изображение из другой программы.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Трансформировать</translation>
    </message>
    <message>
        <source>Moves, turns and scales the active layer&apos;s selected paint.</source>
        <translation>Перемещает, поворачивает и масштабирует выделенную краску активного слоя.</translation>
    </message>
    <message>
        <source>Drag the picture to move it, a handle to scale it, and the knob to turn it. Shift frees a corner and turns in steps.</source>
        <translation>Тяните картинку, чтобы сдвинуть её, маркер — чтобы масштабировать, ручку — чтобы повернуть. Shift снимает пропорции и поворачивает с шагом.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Копирование…</translation>
    </message>
    <message>
        <source>The active layer has no paint in sight within the selection.</source>
        <translation>В пределах выделения не видно краски активного слоя.</translation>
    </message>
    <message>
        <source>Nothing of the selection is in sight.</source>
        <translation>Выделение не попадает в вид.</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>В буфере обмена нет изображения.</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Вставка…</translation>
    </message>
    <message>
        <source>Only paint layers and masks can be transformed. Copy and paste instead.</source>
        <translation>Трансформировать можно только слои рисования и маски. Используйте копирование и вставку.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Copies the active layer&apos;s selected paint, and erases it.</source>
        <translation>Копирует выделенную краску активного слоя и стирает её.</translation>
    </message>
    <message>
        <source>Only paint layers and masks can be cut. Copy instead.</source>
        <translation>Вырезать можно только из слоёв рисования и масок. Используйте копирование.</translation>
    </message>
</context>
<context>
    <name>CloneBrush</name>
    <message>
        <source>Heal</source>
        <translation>Восстанавливающая кисть</translation>
    </message>
    <message>
        <source>Copies the detail of another place, in the tone of this one.</source>
        <translation>Копирует детали другого места, сохраняя тон этого.</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Штамп</translation>
    </message>
    <message>
        <source>Paints a copy of another place.</source>
        <translation>Рисует копию другого места.</translation>
    </message>
    <message>
        <source>Ctrl+click: choose the source   ·   Drag: paint from it   ·   Ctrl+right drag: size</source>
        <translation>Ctrl+щелчок: выбрать источник   ·   Тянуть: рисовать из него   ·   Ctrl+ПКМ: размер</translation>
    </message>
    <message>
        <source>Ctrl+click the model to choose the source.</source>
        <translation>Щёлкните модель с Ctrl, чтобы выбрать источник.</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>С выравниванием</translation>
    </message>
    <message>
        <source>The source keeps its distance from stroke to stroke. Otherwise each stroke starts from it.</source>
        <translation>Источник сохраняет смещение от мазка к мазку. Иначе каждый мазок начинается с него.</translation>
    </message>
    <message>
        <source>First Ctrl+click the place to copy from.</source>
        <translation>Сначала щёлкните с Ctrl место, откуда копировать.</translation>
    </message>
    <message>
        <source>The source is out of sight. Ctrl+click to choose another.</source>
        <translation>Источник не виден. Щёлкните с Ctrl, чтобы выбрать другой.</translation>
    </message>
    <message>
        <source>Each view has its own source. Ctrl+click in this one.</source>
        <translation>У каждого вида свой источник. Щёлкните в этом виде с Ctrl.</translation>
    </message>
</context>
<context>
    <name>ColourPanel</name>
    <message>
        <source>Swap Colours</source>
        <translation>Поменять цвета местами</translation>
    </message>
    <message>
        <source>Add a Swatch</source>
        <translation>Добавить образец</translation>
    </message>
    <message>
        <source>Keeps the brush&apos;s colour in the project.</source>
        <translation>Сохраняет цвет кисти в проекте.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Образцы</translation>
    </message>
    <message>
        <source>Remove a Swatch</source>
        <translation>Удаление образца</translation>
    </message>
    <message>
        <source>The colours that you last painted with.</source>
        <translation>Цвета, которыми вы недавно рисовали.</translation>
    </message>
    <message>
        <source>The project&apos;s swatches. The plus button adds one, and a right click removes one.</source>
        <translation>Образцы проекта. Кнопка с плюсом добавляет образец, а щелчок правой кнопкой удаляет.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
</context>
<context>
    <name>ColourTool</name>
    <message>
        <source>Colour Selection</source>
        <translation>Выделение по цвету</translation>
    </message>
    <message>
        <source>Selects all of the model that has a colour, as on an ID map.</source>
        <translation>Выделяет все места модели одного цвета, как на ID-карте.</translation>
    </message>
    <message>
        <source>The model has no vertex colours.</source>
        <translation>У модели нет цветов вершин.</translation>
    </message>
    <message>
        <source>Click: select that colour</source>
        <translation>Щелчок: выделить этот цвет</translation>
    </message>
    <message>
        <source>Colour of</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>Все слои</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Вершины</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>By how much red, green and blue may each differ.</source>
        <translation>Насколько могут отличаться красный, зелёный и синий.</translation>
    </message>
</context>
<context>
    <name>DecalTool</name>
    <message>
        <source>Decal</source>
        <translation>Декаль</translation>
    </message>
    <message>
        <source>Stamps an image onto the model.</source>
        <translation>Наносит изображение на модель.</translation>
    </message>
    <message>
        <source>Click to place the decal</source>
        <translation>Щёлкните, чтобы поместить декаль</translation>
    </message>
</context>
<context>
    <name>DiagnosticViews</name>
    <message>
        <source>Diagnostic View</source>
        <translation>Диагностика</translation>
    </message>
    <message>
        <source>Outside the photo</source>
        <translation>Вне фото</translation>
    </message>
    <message>
        <source>Surface Position</source>
        <translation>Координаты поверхности</translation>
    </message>
    <message>
        <source>Triangle ID</source>
        <translation>ID треугольника</translation>
    </message>
    <message>
        <source>Projected UV</source>
        <translation>UV проекции</translation>
    </message>
    <message>
        <source>To the photo&apos;s right</source>
        <translation>К правому краю фото</translation>
    </message>
    <message>
        <source>To the photo&apos;s top</source>
        <translation>К верхнему краю фото</translation>
    </message>
    <message>
        <source>Validity</source>
        <translation>Попадание</translation>
    </message>
    <message>
        <source>The photo lands</source>
        <translation>Фото попадает</translation>
    </message>
    <message>
        <source>Beside an outline</source>
        <translation>Рядом с контуром</translation>
    </message>
    <message>
        <source>Hidden from the camera</source>
        <translation>Скрыто от камеры</translation>
    </message>
    <message>
        <source>Facing away</source>
        <translation>Отвёрнуто от камеры</translation>
    </message>
    <message>
        <source>Past the theta limit</source>
        <translation>За пределом угла тета</translation>
    </message>
    <message>
        <source>Theta</source>
        <translation>Угол тета</translation>
    </message>
    <message>
        <source>On the axis</source>
        <translation>На оси</translation>
    </message>
    <message>
        <source>At the limit, in bands of 10°</source>
        <translation>На пределе, полосами по 10°</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Near the camera</source>
        <translation>Близко к камере</translation>
    </message>
    <message>
        <source>Far from it</source>
        <translation>Далеко от неё</translation>
    </message>
    <message>
        <source>Photo Pixels per Texel</source>
        <translation>Пикселей фото на тексель</translation>
    </message>
    <message>
        <source>Fewer: the photo is stretched</source>
        <translation>Меньше: фото растянуто</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Один</translation>
    </message>
    <message>
        <source>More: detail is lost</source>
        <translation>Больше: детали теряются</translation>
    </message>
    <message>
        <source>Press L or C to leave</source>
        <translation>Для выхода нажмите L или C</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The projection met only back faces. Flip the model&apos;s parts, or make them two-sided.</source>
        <translation>Проекция попала только на изнанку граней. Выверните части модели или сделайте их двусторонними.</translation>
    </message>
    <message>
        <source>No photo landed on the model. Check that the cameras face it and share its coordinates.</source>
        <translation>Ни одно фото не попало на модель. Проверьте, что камеры смотрят на неё и заданы в тех же координатах.</translation>
    </message>
    <message>
        <source>its lens is the plug-in %1, which has not been loaded</source>
        <translation>объектив задан плагином %1, который не загружен</translation>
    </message>
    <message>
        <source>The layers would need %1 GB of memory, and this computer has %2 GB.</source>
        <translation>Слоям потребуется %1 ГБ памяти, а на этом компьютере %2 ГБ.</translation>
    </message>
    <message>
        <source>The UVs of %1 repeat, so paint repeats too. With --uv-set %2 or --unwrap it does not.</source>
        <translation>UV у %1 повторяются, поэтому повторяется и краска. С --uv-set %2 или --unwrap этого не будет.</translation>
    </message>
    <message>
        <source>The UVs of %1 repeat, so paint repeats too. With --unwrap it does not.</source>
        <translation>UV у %1 повторяются, поэтому повторяется и краска. С --unwrap этого не будет.</translation>
    </message>
    <message>
        <source>Spolvero needs OpenGL 4.1, but the graphics driver offers %1.</source>
        <translation>Для Spolvero нужен OpenGL 4.1, а видеодрайвер поддерживает %1.</translation>
    </message>
    <message>
        <source>the graphics driver refused this shader: %1</source>
        <translation>видеодрайвер отклонил этот шейдер: %1</translation>
    </message>
    <message>
        <source>The graphics driver ran out of memory.</source>
        <translation>Видеодрайверу не хватило памяти.</translation>
    </message>
    <message>
        <source>The model has more triangles than the graphics driver can address.</source>
        <translation>В модели больше треугольников, чем может адресовать видеодрайвер.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw to a texture of %1 by %2.</source>
        <translation>Видеодрайвер не может рисовать в текстуру размером %1 на %2.</translation>
    </message>
    <message>
        <source>OpenGL 4.1 is not available through EGL. Update the graphics driver, or install Mesa, which needs no GPU (Debian: libegl-mesa0 and libgl1-mesa-dri).</source>
        <translation>OpenGL 4.1 недоступен через EGL. Обновите видеодрайвер или установите Mesa, которой не нужна видеокарта (Debian: libegl-mesa0 и libgl1-mesa-dri).</translation>
    </message>
    <message>
        <source>lies nowhere near %1. Both models need the same place, size and up axis.</source>
        <translation>находится далеко от %1. У обеих моделей должны совпадать положение, размер и вертикальная ось.</translation>
    </message>
    <message>
        <source>The ray tracer could not take the model (Embree error %1).</source>
        <translation>Трассировщик лучей не принял модель (ошибка Embree %1).</translation>
    </message>
    <message>
        <source>The model lies somewhere else now. Paint and cameras went with it.</source>
        <translation>Модель теперь находится в другом месте. Краска и камеры перенесены вместе с ней.</translation>
    </message>
    <message>
        <source>%1 % of the surface lies far from the old model, and starts without paint.</source>
        <translation>%1 % поверхности лежит далеко от прежней модели и остаётся без краски.</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation>Затенение (AO)</translation>
    </message>
    <message>
        <source>Ambient shading removed</source>
        <translation>Удаление затенения</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>Цвет из %1</translation>
    </message>
    <message>
        <source>Vertex colours of %1</source>
        <translation>Цвета вершин из %1</translation>
    </message>
    <message>
        <source>Material of %1</source>
        <translation>Материал из %1</translation>
    </message>
    <message>
        <source>Normals of %1</source>
        <translation>Нормали из %1</translation>
    </message>
    <message>
        <source>Height of %1</source>
        <translation>Высота из %1</translation>
    </message>
    <message>
        <source>Occlusion of %1</source>
        <translation>Затенение из %1</translation>
    </message>
    <message>
        <source>no ray from %1 met it. A longer ray distance may reach it.</source>
        <translation>ни один луч от %1 не попал в модель. Возможно, поможет большая длина лучей.</translation>
    </message>
    <message>
        <source>Missed by the bake</source>
        <translation>Промахи запекания</translation>
    </message>
    <message>
        <source>%1 faces the other way from %2, so it was turned inside out.</source>
        <translation>Грани модели %1 обращены противоположно граням %2, поэтому она вывернута.</translation>
    </message>
    <message>
        <source>Some heights lie beyond the project&apos;s height range, and were cut off.</source>
        <translation>Часть высот вышла за диапазон высот проекта и обрезана.</translation>
    </message>
    <message>
        <source>has no UVs to bake onto. Unwrap it first.</source>
        <translation>нет UV для запекания. Сначала сделайте развёртку.</translation>
    </message>
    <message>
        <source>The function of &quot;%1&quot; does not compile, so it is left out. Line %2: %3</source>
        <translation>Функция в «%1» не компилируется, поэтому пропущена. Строка %2: %3</translation>
    </message>
    <message>
        <source>The picture was %1 by %2 pixels and is now %3 by %4. Save it at its first size.</source>
        <translation>Размер изображения был %1 на %2 пикс., а стал %3 на %4. Сохраните его в исходном размере.</translation>
    </message>
    <message>
        <source>The graphics driver gave no OpenGL context.</source>
        <translation>Видеодрайвер не создал контекст OpenGL.</translation>
    </message>
</context>
<context>
    <name>Environment</name>
    <message>
        <source>is not square, as a cube&apos;s face or a ball&apos;s picture must be</source>
        <translation>не квадрат, а грань куба или снимок шара должны быть квадратными</translation>
    </message>
    <message>
        <source>An environment is one image, or the six faces of a cube. There are %1.</source>
        <translation>Окружение — это одно изображение или шесть граней куба. Выбрано: %1.</translation>
    </message>
    <message>
        <source>is not twice as wide as it is high, as a whole panorama is. A square picture of a ball can be loaded as a mirror ball or as a matcap.</source>
        <translation>ширина не вдвое больше высоты, как у полной панорамы. Квадратный снимок шара можно загрузить как зеркальный шар или как MatCap.</translation>
    </message>
</context>
<context>
    <name>EnvironmentFields</name>
    <message>
        <source>Neutral studio</source>
        <translation>Нейтральная студия</translation>
    </message>
    <message>
        <source>Softboxes</source>
        <translation>Софтбоксы</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Дневной свет</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Закат</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Opening the environment…</source>
        <translation>Открытие окружения…</translation>
    </message>
    <message>
        <source>Load Environment</source>
        <translation>Загрузка окружения</translation>
    </message>
    <message>
        <source>Panorama, or Six Cube Faces…</source>
        <translation>Панорама или шесть граней куба…</translation>
    </message>
    <message>
        <source>Photo of a Mirror Ball…</source>
        <translation>Фото зеркального шара…</translation>
    </message>
    <message>
        <source>Matcap…</source>
        <translation>MatCap…</translation>
    </message>
    <message>
        <source>Choose Studio</source>
        <translation>Выбор студии</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Окружение</translation>
    </message>
    <message>
        <source>Load an Image…</source>
        <translation>Загрузить изображение…</translation>
    </message>
    <message>
        <source>A panorama, six cube faces, a mirror ball or a matcap.</source>
        <translation>Панорама, шесть граней куба, зеркальный шар или MatCap.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Of the environment alone. Lower it for deeper shadows.</source>
        <translation>Только для окружения. Уменьшите, чтобы тени стали глубже.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Turns with the view</source>
        <translation>Вращать вместе с видом</translation>
    </message>
    <message>
        <source>Keeps the side that you look at lit.</source>
        <translation>Сторона, на которую вы смотрите, остаётся освещённой.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыт</translation>
    </message>
    <message>
        <source>Blurred</source>
        <translation>Размыт</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Показан</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Размытие</translation>
    </message>
    <message>
        <source>Change Lighting</source>
        <translation>Изменение освещения</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Экспозиция</translation>
    </message>
    <message>
        <source>Of the whole view, in stops.</source>
        <translation>Для всего вида, в ступенях.</translation>
    </message>
</context>
<context>
    <name>EnvironmentOutputs</name>
    <message>
        <source>Bake Environment into a Layer…</source>
        <translation>Запечь окружение в слой…</translation>
    </message>
    <message>
        <source>Paints the environment or the matcap on the model, for engines that draw it unlit.</source>
        <translation>Наносит окружение или MatCap на модель — для движков, которые рисуют её без освещения.</translation>
    </message>
    <message>
        <source>Export Surroundings</source>
        <translation>Экспорт окружения</translation>
    </message>
    <message>
        <source>As Six Cube Faces…</source>
        <translation>Шесть граней куба…</translation>
    </message>
    <message>
        <source>As a Panorama…</source>
        <translation>Панорама…</translation>
    </message>
    <message>
        <source>What lies around the part or shape that is chosen in the Lighting panel.</source>
        <translation>То, что окружает часть или фигуру, выбранную на панели «Свет».</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Along the normal</source>
        <translation>По нормали</translation>
    </message>
    <message>
        <source>Reflected from this view</source>
        <translation>Отражение с этого вида</translation>
    </message>
    <message>
        <source>Refracted from this view</source>
        <translation>Преломление с этого вида</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Размытие</translation>
    </message>
    <message>
        <source>Along the normal, 100% gives the light on a matt surface.</source>
        <translation>По нормали 100% даёт освещение матовой поверхности.</translation>
    </message>
    <message>
        <source>Index of refraction</source>
        <translation>Показатель преломления</translation>
    </message>
    <message>
        <source>Bake Environment</source>
        <translation>Запекание окружения</translation>
    </message>
    <message>
        <source>The matcap is baked as it looks from the current view.</source>
        <translation>MatCap запекается так, как выглядит с текущего вида.</translation>
    </message>
    <message>
        <source>Shade the colours below</source>
        <translation>Затенять цвета под слоем</translation>
    </message>
    <message>
        <source>Sets the new layer to Multiply.</source>
        <translation>Задаёт новому слою режим «Умножение».</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Запечь</translation>
    </message>
    <message>
        <source>Baking the environment…</source>
        <translation>Запекание окружения…</translation>
    </message>
    <message>
        <source>Baked light</source>
        <translation>Запечённый свет</translation>
    </message>
    <message>
        <source>The view is now flat, as an unlit engine would draw the model.</source>
        <translation>Теперь вид без освещения: так модель нарисует движок, в котором нет света.</translation>
    </message>
    <message>
        <source>OpenEXR, with all of the light</source>
        <translation>OpenEXR, полный диапазон яркости</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>Replace what is already there?</source>
        <translation>Заменить существующие файлы?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Exporting the surroundings…</source>
        <translation>Экспорт окружения…</translation>
    </message>
    <message>
        <source>Exported six faces to %1</source>
        <translation>Шесть граней экспортированы в %1</translation>
    </message>
    <message>
        <source>Exported the panorama to %1</source>
        <translation>Панорама экспортирована в %1</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>a file&apos;s name cannot hold &quot;%1&quot;</source>
        <translation>имя файла не может содержать «%1»</translation>
    </message>
    <message>
        <source>only {name}, {set}, {map} and {udim} can stand in braces</source>
        <translation>в фигурных скобках допустимы только {name}, {set}, {map} и {udim}</translation>
    </message>
    <message>
        <source>one texture would have no name; add {name}</source>
        <translation>одна из текстур останется без имени; добавьте {name}</translation>
    </message>
    <message>
        <source>two textures would be named %1; add {set}, {map} or {udim}</source>
        <translation>две текстуры получат имя %1; добавьте {set}, {map} или {udim}</translation>
    </message>
    <message>
        <source>The name pattern &quot;%1&quot; does not work: %2</source>
        <translation>Шаблон имени «%1» не подходит: %2</translation>
    </message>
    <message>
        <source>would pass the 4 GB that a GLB file can hold; export a .gltf file</source>
        <translation>размер превысит 4 ГБ, предел для файла GLB; экспортируйте в файл .gltf</translation>
    </message>
    <message>
        <source>a mesh&apos;s attributes do not fit its data</source>
        <translation>атрибуты сетки не соответствуют её данным</translation>
    </message>
    <message>
        <source>its meshes differ from the model&apos;s</source>
        <translation>его сетки отличаются от сеток модели</translation>
    </message>
    <message>
        <source>the project holds no copy of it</source>
        <translation>в проекте нет его копии</translation>
    </message>
    <message>
        <source>glTF packs its textures in one way, so the preset was not used.</source>
        <translation>В glTF текстуры упаковываются единственным способом, поэтому пресет не использован.</translation>
    </message>
    <message>
        <source>%1 could not be reused, because %2. The export has no skins or animations.</source>
        <translation>Не удалось повторно использовать файл %1, так как %2. В экспорте нет скиннинга и анимации.</translation>
    </message>
    <message>
        <source>The export names the image %1, but has no copy of it.</source>
        <translation>Экспорт ссылается на изображение %1, но не содержит его копии.</translation>
    </message>
    <message>
        <source>layers are exported only at the size they were painted</source>
        <translation>слои экспортируются только в том размере, в котором нарисованы</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key of a preset</source>
        <translation>«%1» не является ключом пресета</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value of the wrong kind</source>
        <translation>у «%1» значение неверного типа</translation>
    </message>
    <message>
        <source>a constant must lie between 0 and 1</source>
        <translation>константа должна быть от 0 до 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a channel. The channels are %2</source>
        <translation>«%1» не является каналом. Есть каналы %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has three components; name one, as in &quot;%1.r&quot;</source>
        <translation>у «%1» три компонента; укажите один, например «%1.r»</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot; names no channel</source>
        <translation>у текстуры «%1» не указан канал</translation>
    </message>
    <message>
        <source>&quot;bits&quot; must be 8 or 16</source>
        <translation>значение «bits» должно быть 8 или 16</translation>
    </message>
    <message>
        <source>is not valid JSON at byte %1: %2</source>
        <translation>некорректный JSON, байт %1: %2</translation>
    </message>
    <message>
        <source>a preset needs &quot;textures&quot;, a list of 1 to %1</source>
        <translation>в пресете нужен список «textures» длиной от 1 до %1</translation>
    </message>
    <message>
        <source>none of the preset&apos;s channels is in use</source>
        <translation>ни один из каналов пресета не используется</translation>
    </message>
    <message>
        <source>the preset puts a channel in this texture&apos;s alpha, and JPEG has none</source>
        <translation>пресет помещает канал в альфа-канал этой текстуры, а в JPEG его нет</translation>
    </message>
    <message>
        <source>the name must end in .png, .jpg, .tif, .exr, .tga, .obj, .gltf, .glb or .ora</source>
        <translation>имя должно оканчиваться на .png, .jpg, .tif, .exr, .tga, .obj, .gltf, .glb или .ora</translation>
    </message>
    <message>
        <source>a UV layout needs the name of an image</source>
        <translation>для схемы UV нужно имя файла изображения</translation>
    </message>
    <message>
        <source>a model needs all of its tiles</source>
        <translation>для модели нужны все её тайлы</translation>
    </message>
    <message>
        <source>the model has none of the chosen tiles</source>
        <translation>у модели нет ни одного из выбранных тайлов</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Writes the textures, the model with its textures, the layers or the UV layout.</source>
        <translation>Записывает текстуры, модель с текстурами, слои или схему UV.</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>Повторить экспорт</translation>
    </message>
    <message>
        <source>Repeats the last export.</source>
        <translation>Повторяет последний экспорт.</translation>
    </message>
    <message>
        <source>An export is still running.</source>
        <translation>Экспорт ещё идёт.</translation>
    </message>
    <message>
        <source>If you quit now, it will write nothing.</source>
        <translation>Если выйти сейчас, ничего не будет записано.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>This would replace original files of the model or its photos:</source>
        <translation>Будут заменены исходные файлы модели или её фото:</translation>
    </message>
    <message>
        <source>Replace the Originals</source>
        <translation>Заменить оригиналы</translation>
    </message>
    <message>
        <source>Replace what is already in %1?</source>
        <translation>Заменить существующие файлы в %1?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Экспортировано: %1</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation>
            <numerusform>Экспортирован %n файл в %1</numerusform>
            <numerusform>Экспортировано %n файла в %1</numerusform>
            <numerusform>Экспортировано %n файлов в %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Экспорт: %1…</translation>
    </message>
</context>
<context>
    <name>ExternalEdit</name>
    <message>
        <source>No folder could be made for the picture: %1</source>
        <translation>Не удалось создать папку для изображения: %1</translation>
    </message>
    <message>
        <source>Taking a picture of the view…</source>
        <translation>Создание снимка вида…</translation>
    </message>
    <message>
        <source>Edit %1 and save over it. What you change comes back as a layer.</source>
        <translation>Отредактируйте %1 и сохраните поверх. Изменения вернутся отдельным слоем.</translation>
    </message>
    <message>
        <source>The image editor did not start. Open %1 yourself and save over it.</source>
        <translation>Графический редактор не запустился. Откройте %1 сами и сохраните поверх.</translation>
    </message>
    <message>
        <source>Projecting the edited picture…</source>
        <translation>Проецирование изменённого изображения…</translation>
    </message>
    <message>
        <source>The saved picture changes nothing on the model.</source>
        <translation>Сохранённое изображение ничего не меняет на модели.</translation>
    </message>
    <message>
        <source>Edit in Image Editor</source>
        <translation>Правка в графическом редакторе</translation>
    </message>
    <message>
        <source>Edited view</source>
        <translation>Изменённый вид</translation>
    </message>
</context>
<context>
    <name>ExternalEditDialog</name>
    <message>
        <source>Edit the View in an Image Editor</source>
        <translation>Правка вида в графическом редакторе</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 пикс.</translation>
    </message>
    <message>
        <source>The view is written unlit, at 16 bits. Each time you save over that file, what you changed is projected back onto a new layer.</source>
        <translation>Вид записывается без освещения, в 16 битах. При каждом сохранении поверх этого файла изменения проецируются обратно на новый слой.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>The desktop&apos;s own, or a command such as krita</source>
        <translation>Системный или команда, например krita</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>Image Editor</source>
        <translation>Графический редактор</translation>
    </message>
    <message>
        <source>Image editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Редактировать</translation>
    </message>
    <message>
        <source>Edit the View in an Image Editor…</source>
        <translation>Править вид в графическом редакторе…</translation>
    </message>
</context>
<context>
    <name>FaceTool</name>
    <message>
        <source>Face Selection</source>
        <translation>Выделение граней</translation>
    </message>
    <message>
        <source>Selects faces, UV islands, parts or materials.</source>
        <translation>Выделяет грани, UV-острова, части или материалы.</translation>
    </message>
    <message>
        <source>Click or drag: select</source>
        <translation>Щёлкнуть или тянуть: выделить</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделять</translation>
    </message>
</context>
<context>
    <name>FileChoosers</name>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The texture fits new UVs, so the model that has them was written too: %1</source>
        <translation>Текстура сделана под новые UV, поэтому записана и модель с ними: %1</translation>
    </message>
    <message>
        <source>the model has no UVs, so it has no texture to export</source>
        <translation>у модели нет UV, поэтому нет и текстуры для экспорта</translation>
    </message>
    <message>
        <source>is one of the source files, and was not replaced</source>
        <translation>это один из исходных файлов, он не заменён</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>не удаётся записать: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>не удаётся прочитать: %1</translation>
    </message>
    <message>
        <source>needs more memory than is free</source>
        <translation>требует больше памяти, чем свободно</translation>
    </message>
    <message>
        <source>is still being written. Try again when it is whole.</source>
        <translation>файл ещё записывается. Повторите, когда запись закончится.</translation>
    </message>
</context>
<context>
    <name>FillForm</name>
    <message>
        <source>%1: whether the layer fills this channel.</source>
        <translation>%1: заполняет ли слой этот канал.</translation>
    </message>
    <message>
        <source>Pattern and mapping</source>
        <translation>Узор и проекция</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Однотонно</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>Изображение…</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Узор</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>Where the pattern is black.</source>
        <translation>Там, где узор чёрный.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Where the pattern is white.</source>
        <translation>Там, где узор белый.</translation>
    </message>
    <message>
        <source>Change Fill</source>
        <translation>Изменение заливки</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>Узор %1</translation>
    </message>
    <message>
        <source>New Pattern Layer</source>
        <translation>Новый слой узора</translation>
    </message>
    <message>
        <source>A fill with a pattern that is projected from space, without seams.</source>
        <translation>Заливка узором, который проецируется из пространства, без швов.</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Fills a face, a UV island or a part, also where it is out of sight.</source>
        <translation>Заливает грань, UV-остров или часть, в том числе там, где их не видно.</translation>
    </message>
    <message>
        <source>Click or drag: fill   ·   Ctrl+click: pick a colour</source>
        <translation>Щёлкнуть или тянуть: залить   ·   Ctrl+щелчок: взять цвет</translation>
    </message>
</context>
<context>
    <name>FunctionEditor</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
</context>
<context>
    <name>GeneralCommands</name>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Отменить: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Повторить: %1</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>Сбросить расположение панелей</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Мышь и клавиши</translation>
    </message>
    <message>
        <source>About Spolvero</source>
        <translation>О программе Spolvero</translation>
    </message>
    <message>
        <source>Spolvero %1

Projects photos onto 3D models, paints on them, and exports their textures.</source>
        <translation>Spolvero %1

Проецирует фото на 3D-модели, рисует на них и экспортирует их текстуры.</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Вращение</translation>
    </message>
    <message>
        <source>Alt+drag, or middle button</source>
        <translation>Alt+левая кнопка или средняя кнопка</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Alt+middle button, or Shift+middle button</source>
        <translation>Alt+средняя кнопка или Shift+средняя кнопка</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Wheel, Alt+right button, or Ctrl+middle button</source>
        <translation>Колесо, Alt+правая кнопка или Ctrl+средняя кнопка</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Осмотреться</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Правая кнопка (ПКМ)</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Ходьба</translation>
    </message>
    <message>
        <source>W, A, S, D, Q and E with the right button held, or the arrow keys; Shift runs</source>
        <translation>W, A, S, D, Q и E при нажатой правой кнопке или стрелки; с Shift — бег</translation>
    </message>
    <message>
        <source>Frame the model</source>
        <translation>Показать модель целиком</translation>
    </message>
    <message>
        <source>Front, right, top</source>
        <translation>Спереди, справа, сверху</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Размер кисти</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Взять цвет</translation>
    </message>
    <message>
        <source>Ctrl+click with the brush</source>
        <translation>Ctrl+щелчок кистью</translation>
    </message>
    <message>
        <source>Draw a straight line</source>
        <translation>Провести прямую</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+щелчок</translation>
    </message>
    <message>
        <source>Give up a stroke</source>
        <translation>Прервать мазок</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Set a number</source>
        <translation>Задать число</translation>
    </message>
    <message>
        <source>Drag its bar, with Shift for fine steps, or click it and type</source>
        <translation>Тяните его полосу (с Shift точнее) или щёлкните и введите</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>(нет клавиши)</translation>
    </message>
    <message>
        <source>Back, left, bottom</source>
        <translation>Сзади, слева, снизу</translation>
    </message>
    <message>
        <source>%1 and %2, or Ctrl+right button</source>
        <translation>%1 и %2 или Ctrl+правая кнопка</translation>
    </message>
</context>
<context>
    <name>GradientTool</name>
    <message>
        <source>Gradient</source>
        <translation>Градиент</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Линейный</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Радиальный</translation>
    </message>
    <message>
        <source>Ends in</source>
        <translation>Переход в</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Прозрачность</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фоновый цвет</translation>
    </message>
    <message>
        <source>Drag from the full colour to the end   ·   Shift: in steps of 15°</source>
        <translation>Тяните от полного цвета к концу   ·   Shift: с шагом 15°</translation>
    </message>
</context>
<context>
    <name>GreyCardTool</name>
    <message>
        <source>Click something that should be neutral grey or white   ·   Escape: give up</source>
        <translation>Щёлкните то, что должно быть нейтрально-серым или белым   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Wait until the photos are baked.</source>
        <translation>Дождитесь, пока фото запекутся.</translation>
    </message>
    <message>
        <source>Switch off the view in false colours first.</source>
        <translation>Сначала выключите вид в условных цветах.</translation>
    </message>
    <message>
        <source>Click a lighter place on the model.</source>
        <translation>Щёлкните более светлое место на модели.</translation>
    </message>
    <message>
        <source>Grey Card</source>
        <translation>Серая карта</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>Opened</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
</context>
<context>
    <name>ImageImportDialog</name>
    <message>
        <source>Import Image</source>
        <translation>Импорт изображения</translation>
    </message>
    <message>
        <source>One of a sequence of %1 UDIM tiles. Each goes to its own tile.</source>
        <translation>Один из серии UDIM-тайлов (всего %1). Каждый попадёт в свой тайл.</translation>
    </message>
    <message>
        <source>The image is laid over the texture set&apos;s UV square.</source>
        <translation>Изображение ляжет на UV-квадрат набора текстур.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Texture set</source>
        <translation>Набор текстур</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>DirectX normals</source>
        <translation>Нормали DirectX</translation>
    </message>
    <message>
        <source>Green points down, as in Unreal.</source>
        <translation>Зелёный направлен вниз, как в Unreal.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>A new layer</source>
        <translation>Новый слой</translation>
    </message>
    <message>
        <source>A channel of “%1”</source>
        <translation>Канал слоя «%1»</translation>
    </message>
    <message>
        <source>The mask of “%1”</source>
        <translation>Маску слоя «%1»</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>Импорт как</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>an image&apos;s name must end in .png, .jpg, .tif, .exr or .tga</source>
        <translation>имя изображения должно оканчиваться на .png, .jpg, .tif, .exr или .tga</translation>
    </message>
    <message>
        <source>is a compressed or very old kind of BMP; save it as PNG</source>
        <translation>сжатый или очень старый вариант BMP; сохраните его как PNG</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>is not a JPEG, PNG, TIFF, EXR, WebP, HEIF, HDR, BMP or TGA image</source>
        <translation>не является изображением JPEG, PNG, TIFF, EXR, WebP, HEIF, HDR, BMP или TGA</translation>
    </message>
    <message>
        <source>has no pixels</source>
        <translation>не содержит пикселей</translation>
    </message>
    <message>
        <source>has %1 x %2 pixels; the limits are %3 megapixels and a side of %4</source>
        <translation>размер %1 x %2 пикс.; допустимо до %3 Мп и до %4 по стороне</translation>
    </message>
    <message>
        <source>is cut off before the end of the image</source>
        <translation>файл обрывается до конца изображения</translation>
    </message>
    <message>
        <source>is damaged or cut off</source>
        <translation>файл повреждён или обрезан</translation>
    </message>
    <message>
        <source>cannot be decoded: %1</source>
        <translation>не удаётся декодировать: %1</translation>
    </message>
    <message>
        <source>is neither RGB nor grey</source>
        <translation>не в RGB и не в оттенках серого</translation>
    </message>
    <message>
        <source>cannot be compressed</source>
        <translation>не удаётся сжать</translation>
    </message>
    <message>
        <source>is not stored from the top left corner, as an HDR image must be</source>
        <translation>записан не с левого верхнего угла, как положено изображению HDR</translation>
    </message>
    <message>
        <source>is %1 by %2 pixels, which is not the shape of its photo</source>
        <translation>размер %1 на %2 пикс. не соответствует пропорциям фото</translation>
    </message>
    <message>
        <source>holds no mask that is named after a photo</source>
        <translation>не содержит масок, названных по именам фото</translation>
    </message>
    <message>
        <source>No mask was found for %1 of the %2 photos.</source>
        <translation>Не найдены маски для %1 из %2 фото.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>cannot be imported into a texture set that has no UVs</source>
        <translation>нельзя импортировать в набор текстур без UV</translation>
    </message>
    <message>
        <source>its sequence has none of the tiles %1</source>
        <translation>в серии нет ни одного из тайлов %1</translation>
    </message>
    <message>
        <source>The sequence has no image for these tiles: %1.</source>
        <translation>В серии нет изображений для этих тайлов: %1.</translation>
    </message>
    <message>
        <source>These tiles were left out, as the texture set lacks them: %1.</source>
        <translation>Эти тайлы пропущены, так как их нет в наборе текстур: %1.</translation>
    </message>
    <message>
        <source>The image was shrunk to %1 × %2, the size of the texture set %3.</source>
        <translation>Изображение уменьшено до %1 × %2, размера набора текстур %3.</translation>
    </message>
    <message>
        <source>holds no images whose names end like those of PBR maps, such as _BaseColor, _Roughness, _Normal or _ORM</source>
        <translation>не содержит изображений с окончаниями имён, как у PBR-карт, например _BaseColor, _Roughness, _Normal или _ORM</translation>
    </message>
</context>
<context>
    <name>ImportCommands</name>
    <message>
        <source>Import Image or UDIM Tiles…</source>
        <translation>Импорт изображения или UDIM-тайлов…</translation>
    </message>
    <message>
        <source>Lays an image over the UVs: as a layer, a channel or a mask.</source>
        <translation>Накладывает изображение по UV как слой, канал или маску.</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>Add from a Folder of PBR Maps…</source>
        <translation>Добавить из папки PBR-карт…</translation>
    </message>
    <message>
        <source>Add from a Material File…</source>
        <translation>Добавить из файла материала…</translation>
    </message>
    <message>
        <source>Save as Material…</source>
        <translation>Сохранить как материал…</translation>
    </message>
    <message>
        <source>Saves the active group or layer for use on any model.</source>
        <translation>Сохраняет активную группу или слой для использования на любой модели.</translation>
    </message>
    <message>
        <source>Import Image</source>
        <translation>Импорт изображения</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Импорт: %1…</translation>
    </message>
    <message>
        <source>Folder of PBR Maps</source>
        <translation>Папка с PBR-картами</translation>
    </message>
    <message>
        <source>Looking for maps…</source>
        <translation>Поиск карт…</translation>
    </message>
    <message>
        <source>PBR Maps</source>
        <translation>PBR-карты</translation>
    </message>
    <message>
        <source>The folder holds several materials.</source>
        <translation>В папке несколько материалов.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение: %1…</translation>
    </message>
    <message>
        <source>New Fill Layer</source>
        <translation>Новый слой заливки</translation>
    </message>
    <message>
        <source>Add Material</source>
        <translation>Добавление материала</translation>
    </message>
    <message>
        <source>Save as Material</source>
        <translation>Сохранить как материал</translation>
    </message>
    <message>
        <source>Replace the material?</source>
        <translation>Заменить материал?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Saving the material…</source>
        <translation>Сохранение материала…</translation>
    </message>
    <message>
        <source>Saved the material “%1”.</source>
        <translation>Материал «%1» сохранён.</translation>
    </message>
</context>
<context>
    <name>LayerNames</name>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Затемнение</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Умножение</translation>
    </message>
    <message>
        <source>Colour Burn</source>
        <translation>Затемнение основы</translation>
    </message>
    <message>
        <source>Linear Burn</source>
        <translation>Линейный затемнитель</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Замена светлым</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>Colour Dodge</source>
        <translation>Осветление основы</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавление</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Перекрытие</translation>
    </message>
    <message>
        <source>Soft Light</source>
        <translation>Мягкий свет</translation>
    </message>
    <message>
        <source>Hard Light</source>
        <translation>Жёсткий свет</translation>
    </message>
    <message>
        <source>Linear Light</source>
        <translation>Линейный свет</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разница</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Исключение</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Вычитание</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Разделение</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Цветовой тон</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Насыщенность</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цветность</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>Add Signed</source>
        <translation>Со знаком</translation>
    </message>
    <message>
        <source>Normal Detail</source>
        <translation>Детали нормалей</translation>
    </message>
    <message>
        <source>Pass Through</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Кривые</translation>
    </message>
    <message>
        <source>Hue and Saturation</source>
        <translation>Цветовой тон и насыщенность</translation>
    </message>
    <message>
        <source>High Pass</source>
        <translation>Цветовой контраст</translation>
    </message>
</context>
<context>
    <name>LayerStroke</name>
    <message>
        <source>There is no layer to erase or mask yet. The model&apos;s own texture is never changed.</source>
        <translation>Пока нет слоя, который можно стереть или замаскировать. Собственная текстура модели никогда не меняется.</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it, or choose another layer.</source>
        <translation>Слой «%1» скрыт. Покажите его или выберите другой.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it, or choose another layer.</source>
        <translation>Слой «%1» заблокирован. Разблокируйте его или выберите другой.</translation>
    </message>
    <message>
        <source>The mask of “%1” is switched off.</source>
        <translation>Маска слоя «%1» выключена.</translation>
    </message>
    <message>
        <source>Nothing changed. Tools work only within the selection.</source>
        <translation>Ничего не изменилось. Инструменты действуют только внутри выделения.</translation>
    </message>
    <message>
        <source>The brush met only back faces.</source>
        <translation>Кисть попала только на изнанку граней.</translation>
    </message>
    <message>
        <source>“%1” has its transparency locked.</source>
        <translation>У слоя «%1» заблокирована прозрачность.</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>“%1” is locked. Unlock it to merge it.</source>
        <translation>Слой «%1» заблокирован. Разблокируйте его, чтобы объединить.</translation>
    </message>
    <message>
        <source>“%1” must be baked before it can be merged.</source>
        <translation>Перед объединением слой «%1» нужно запечь.</translation>
    </message>
    <message>
        <source>“%1” is hidden, and would be deleted.</source>
        <translation>Слой «%1» скрыт и будет удалён.</translation>
    </message>
    <message>
        <source>%1 is switched off in “%2”, and would be deleted.</source>
        <translation>Канал «%1» выключен в слое «%2» и будет удалён.</translation>
    </message>
    <message>
        <source>%1 would look different: “%2” also acts on what lies below the merged layers.</source>
        <translation>Канал «%1» будет выглядеть иначе: «%2» действует и на то, что лежит под объединяемыми слоями.</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Объединённый слой</translation>
    </message>
    <message>
        <source>Groups can lie at most %1 deep in one another.</source>
        <translation>Глубина вложенности групп не может превышать %1.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (копия)</translation>
    </message>
</context>
<context>
    <name>LayersPanel</name>
    <message>
        <source>Blend mode</source>
        <translation>Режим наложения</translation>
    </message>
    <message>
        <source>Blend Mode</source>
        <translation>Режим наложения</translation>
    </message>
    <message>
        <source>Layer Opacity</source>
        <translation>Непрозрачность слоя</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозр.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
</context>
<context>
    <name>Lens</name>
    <message>
        <source>a photo can have at most %1 pins</source>
        <translation>булавок на фото может быть не больше %1</translation>
    </message>
    <message>
        <source>the lens&apos;s size, focal length or coefficients are out of range</source>
        <translation>размер, фокусное расстояние или коэффициенты объектива вне допустимых пределов</translation>
    </message>
    <message>
        <source>the photo is %1 x %2 pixels, but its lens is calibrated for another shape: %3 x %4. Was it cropped or turned?</source>
        <translation>размер фото %1 x %2 пикс., а объектив откалиброван для других пропорций: %3 x %4. Не было ли оно обрезано или повёрнуто?</translation>
    </message>
    <message>
        <source>does not define spolvero_lens_info and spolvero_lens_project</source>
        <translation>не определяет spolvero_lens_info и spolvero_lens_project</translation>
    </message>
    <message>
        <source>spolvero_lens_info returned %1, not %2</source>
        <translation>функция spolvero_lens_info вернула %1, а не %2</translation>
    </message>
    <message>
        <source>the plug-in&apos;s size must be positive, and its max_theta between 0 and pi radians</source>
        <translation>размер у плагина должен быть положительным, а max_theta — от 0 до пи радиан</translation>
    </message>
    <message>
        <source>a lens table needs 16-bit or float samples, and at least 2 x 2 of them</source>
        <translation>таблице объектива нужны 16-битные или вещественные значения и размер не меньше 2 x 2</translation>
    </message>
    <message>
        <source>an ST-map needs its undistorted field of view, between 0 and 180 degrees</source>
        <translation>для ST-карты нужен угол обзора без дисторсии, от 0 до 180 градусов</translation>
    </message>
    <message>
        <source>cannot be loaded as a plug-in: %1</source>
        <translation>не удаётся загрузить как плагин: %1</translation>
    </message>
</context>
<context>
    <name>LensCommands</name>
    <message>
        <source>A calibration describes the pixels as they are stored, so “%1” is no longer turned upright, and has lost its points and mask.</source>
        <translation>Калибровка описывает пиксели так, как они записаны в файле, поэтому фото «%1» больше не поворачивается автоматически, а его точки и маска удалены.</translation>
    </message>
    <message>
        <source>Reading the lens…</source>
        <translation>Чтение объектива…</translation>
    </message>
    <message>
        <source>Change Lens</source>
        <translation>Смена объектива</translation>
    </message>
    <message>
        <source>Load the lens plug-in %1?</source>
        <translation>Загрузить плагин объектива %1?</translation>
    </message>
    <message>
        <source>A plug-in is a program, and can do whatever you can on this computer. Load it only if you trust where it came from.</source>
        <translation>Плагин — это программа, и она может делать на этом компьютере всё, что можете вы. Загружайте его, только если доверяете источнику.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>%1 describes a lens, but not where a camera stood. Place its photo first, then drop this file again.</source>
        <translation>Файл %1 описывает объектив, но не положение камеры. Сначала поместите его фото, затем перетащите этот файл снова.</translation>
    </message>
    <message>
        <source>Is %1 the calibration of a fisheye?

Its four distortion coefficients fit both OpenCV&apos;s fisheye model and its ordinary one, and the file does not say which.</source>
        <translation>%1 — это калибровка «рыбьего глаза»?

Четыре коэффициента дисторсии подходят и к модели «рыбьего глаза» OpenCV, и к обычной, а в файле не сказано, к какой именно.</translation>
    </message>
    <message>
        <source>Fisheye</source>
        <translation>Рыбий глаз</translation>
    </message>
    <message>
        <source>Ordinary Lens</source>
        <translation>Обычный объектив</translation>
    </message>
    <message>
        <source>Calibrations</source>
        <translation>Калибровки</translation>
    </message>
    <message>
        <source>Lens…</source>
        <translation>Объектив…</translation>
    </message>
    <message>
        <source>Makes the photo a fisheye or a panorama, or gives it a calibration.</source>
        <translation>Задаёт для фото «рыбий глаз», панораму или калибровку.</translation>
    </message>
    <message>
        <source>Load Lens Plug-ins…</source>
        <translation>Загрузить плагины объективов…</translation>
    </message>
    <message>
        <source>Asks about each plug-in that this project names.</source>
        <translation>Спрашивает о каждом плагине, указанном в проекте.</translation>
    </message>
    <message>
        <source>This project names a lens plug-in, which was not loaded. Its photos show as they were saved, but cannot be baked again without it.</source>
        <translation>В проекте указан плагин объектива, который не загружен. Его фото показаны так, как были сохранены, но без него их нельзя запечь заново.</translation>
    </message>
</context>
<context>
    <name>LevelTool</name>
    <message>
        <source>Seen from above, click three points far apart on the ground or another level surface   ·   Escape: cancel</source>
        <translation>Глядя сверху, щёлкните три далёкие друг от друга точки на земле или другой горизонтальной поверхности   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Click point %1 of 3 on a level surface</source>
        <translation>Щёлкните точку %1 из 3 на горизонтальной поверхности</translation>
    </message>
    <message>
        <source>Those points lie nearly in a line. Choose three that make a wide triangle.</source>
        <translation>Эти точки лежат почти на одной прямой. Выберите три, образующие широкий треугольник.</translation>
    </message>
</context>
<context>
    <name>LightFields</name>
    <message>
        <source>Move Light</source>
        <translation>Перемещение источника света</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>Направленный</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Прожектор</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точечный</translation>
    </message>
    <message>
        <source>Add Light</source>
        <translation>Добавить источник</translation>
    </message>
    <message>
        <source>Delete Light</source>
        <translation>Удалить источник</translation>
    </message>
    <message>
        <source>Add up to four lights, for highlights and shadows.</source>
        <translation>Добавьте до четырёх источников света для бликов и теней.</translation>
    </message>
    <message>
        <source>Switch Light</source>
        <translation>Переключение источника света</translation>
    </message>
    <message>
        <source>Change Light</source>
        <translation>Изменение источника света</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Конус</translation>
    </message>
    <message>
        <source>From one edge to the other.</source>
        <translation>От края до края.</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Мягкость</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Casts shadows</source>
        <translation>Отбрасывает тени</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Источники света</translation>
    </message>
</context>
<context>
    <name>LightingPanel</name>
    <message>
        <source>They are otherwise off while a painting tool is chosen, so that the paint shows as it is.</source>
        <translation>Иначе при выбранном инструменте рисования они выключены, чтобы краска была видна как есть.</translation>
    </message>
    <message>
        <source>While painting</source>
        <translation>При рисовании</translation>
    </message>
    <message>
        <source>Keep shadows and previews</source>
        <translation>Оставлять тени и предпросмотр</translation>
    </message>
    <message>
        <source>Shadows and Previews While Painting</source>
        <translation>Тени и предпросмотр при рисовании</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Свет</translation>
    </message>
</context>
<context>
    <name>MaskCommands</name>
    <message>
        <source>Mask</source>
        <translation>Маска</translation>
    </message>
    <message>
        <source>Add White Mask</source>
        <translation>Добавить белую маску</translation>
    </message>
    <message>
        <source>Shows all until you paint black.</source>
        <translation>Показывает всё, пока вы не закрасите чёрным.</translation>
    </message>
    <message>
        <source>Add Black Mask</source>
        <translation>Добавить чёрную маску</translation>
    </message>
    <message>
        <source>Hides all until you paint white.</source>
        <translation>Скрывает всё, пока вы не закрасите белым.</translation>
    </message>
    <message>
        <source>Mask from Selection</source>
        <translation>Маска из выделения</translation>
    </message>
    <message>
        <source>Shows the layer only in the selection, in place of its mask&apos;s paint.</source>
        <translation>Показывает слой только внутри выделения, заменяя нарисованное на маске.</translation>
    </message>
    <message>
        <source>Invert Mask</source>
        <translation>Инвертировать маску</translation>
    </message>
    <message>
        <source>Clear the Mask&apos;s Paint</source>
        <translation>Стереть нарисованное на маске</translation>
    </message>
    <message>
        <source>Switch Mask Off</source>
        <translation>Выключить маску</translation>
    </message>
    <message>
        <source>Show Mask Alone</source>
        <translation>Показать только маску</translation>
    </message>
    <message>
        <source>Show Only On</source>
        <translation>Показывать только на</translation>
    </message>
    <message>
        <source>Remove Mask</source>
        <translation>Удалить маску</translation>
    </message>
    <message>
        <source>The mask of “%1”. Escape leaves this view.</source>
        <translation>Маска слоя «%1». Esc — выход из этого вида.</translation>
    </message>
    <message>
        <source>Painting the mask of “%1”: white shows, black hides.</source>
        <translation>Рисование по маске слоя «%1»: белое показывает, чёрное скрывает.</translation>
    </message>
    <message>
        <source>Mask to a Texture Set</source>
        <translation>Маска по набору текстур</translation>
    </message>
</context>
<context>
    <name>MaskGeneratorForm</name>
    <message>
        <source>Generated mask</source>
        <translation>Генератор маски</translation>
    </message>
    <message>
        <source>Invert the pattern</source>
        <translation>Инвертировать узор</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>The layer shows only inside it.</source>
        <translation>Слой виден только внутри неё.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>Мягкий край</translation>
    </message>
    <message>
        <source>As a share of the shape&apos;s size.</source>
        <translation>В долях размера фигуры.</translation>
    </message>
    <message>
        <source>Outside the shape</source>
        <translation>Снаружи фигуры</translation>
    </message>
    <message>
        <source>Change Generated Mask</source>
        <translation>Изменение генератора маски</translation>
    </message>
</context>
<context>
    <name>Materials</name>
    <message>
        <source>“%1” must be baked before it can go into a material.</source>
        <translation>Слой «%1» нужно запечь, прежде чем включать в материал.</translation>
    </message>
    <message>
        <source>is a project, and not a material</source>
        <translation>это проект, а не материал</translation>
    </message>
</context>
<context>
    <name>Meshes</name>
    <message>
        <source>its data file &quot;%1&quot; was not found</source>
        <translation>не найден файл данных «%1»</translation>
    </message>
    <message>
        <source>is damaged: its counts or references do not fit its data</source>
        <translation>файл повреждён: счётчики или ссылки не соответствуют данным</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>не удаётся прочитать: %1</translation>
    </message>
    <message>
        <source>is cut off</source>
        <translation>файл обрезан</translation>
    </message>
    <message>
        <source>is not valid JSON at byte %1: %2</source>
        <translation>некорректный JSON, байт %1: %2</translation>
    </message>
    <message>
        <source>is not glTF version 2</source>
        <translation>не является glTF версии 2</translation>
    </message>
    <message>
        <source>a buffer view lies outside its data, which may be cut off</source>
        <translation>представление буфера выходит за пределы данных; возможно, они обрезаны</translation>
    </message>
    <message>
        <source>accessor %1 is of a kind that is not read</source>
        <translation>аксессор %1 имеет неподдерживаемый тип</translation>
    </message>
    <message>
        <source>accessor %1 lies outside its data</source>
        <translation>аксессор %1 выходит за пределы своих данных</translation>
    </message>
    <message>
        <source>needs the glTF extension %1; export it again without that</source>
        <translation>требует расширения glTF %1; экспортируйте заново без него</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot; is in a format that is not read</source>
        <translation>формат текстуры «%1» не поддерживается</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot; was not found</source>
        <translation>не найдена текстура «%1»</translation>
    </message>
    <message>
        <source>has more than %1 million triangles</source>
        <translation>содержит больше %1 млн треугольников</translation>
    </message>
    <message>
        <source>holds no mesh</source>
        <translation>не содержит сетки</translation>
    </message>
    <message>
        <source>has only faces whose positions are not numbers</source>
        <translation>содержит только грани с нечисловыми координатами</translation>
    </message>
    <message>
        <source>has points but no faces; make a mesh of it first</source>
        <translation>содержит точки, но не грани; сначала постройте по ним сетку</translation>
    </message>
    <message>
        <source>%1: faces left out because a position is not a number: %2</source>
        <translation>%1: пропущено граней с нечисловыми координатами: %2</translation>
    </message>
    <message>
        <source>the face in line %1 refers to number %2 in a list of %3</source>
        <translation>грань в строке %1 ссылается на номер %2 в списке длиной %3</translation>
    </message>
    <message>
        <source>the face in line %1 cannot be read</source>
        <translation>не удаётся прочитать грань в строке %1</translation>
    </message>
    <message>
        <source>is cut off in line %1</source>
        <translation>файл обрывается в строке %1</translation>
    </message>
    <message>
        <source>%1: the material library &quot;%2&quot; was not found</source>
        <translation>%1: не найдена библиотека материалов «%2»</translation>
    </message>
    <message>
        <source>is not text in UTF-8, as an OBJ file must be</source>
        <translation>не является текстом в UTF-8, как положено файлу OBJ</translation>
    </message>
    <message>
        <source>an OBJ file cannot refer to a name that holds a line break or tab</source>
        <translation>файл OBJ не может ссылаться на имя с переводом строки или табуляцией</translation>
    </message>
    <message>
        <source>line %1 of the header has the unknown word &quot;%2&quot;</source>
        <translation>в строке %1 заголовка неизвестное слово «%2»</translation>
    </message>
    <message>
        <source>line %1 of the header has a name that is missing or damaged</source>
        <translation>в строке %1 заголовка имя отсутствует или повреждено</translation>
    </message>
    <message>
        <source>line %1 of the header has an impossible count</source>
        <translation>в строке %1 заголовка недопустимое количество</translation>
    </message>
    <message>
        <source>is cut off, or its header&apos;s count of %1 for &quot;%2&quot; is wrong</source>
        <translation>файл обрезан, или в заголовке неверно количество %1 для «%2»</translation>
    </message>
    <message>
        <source>does not begin with &quot;ply&quot;, as a PLY file must</source>
        <translation>не начинается с «ply», как положено файлу PLY</translation>
    </message>
    <message>
        <source>is cut off in its header</source>
        <translation>файл обрывается в заголовке</translation>
    </message>
    <message>
        <source>is cut off, or a count in its header is wrong</source>
        <translation>файл обрезан, или в заголовке неверно количество</translation>
    </message>
    <message>
        <source>its header names only some of the properties %1</source>
        <translation>в заголовке указана лишь часть свойств %1</translation>
    </message>
    <message>
        <source>must have one list of vertices, with x, y and z</source>
        <translation>должен содержать один список вершин с x, y и z</translation>
    </message>
    <message>
        <source>a face refers to vertex %1 in a list of %2</source>
        <translation>грань ссылается на вершину %1 в списке длиной %2</translation>
    </message>
    <message>
        <source>its faces have no list named vertex_indices</source>
        <translation>у граней нет списка vertex_indices</translation>
    </message>
    <message>
        <source>%1: these properties are not known, and were left out: %2</source>
        <translation>%1: эти свойства неизвестны и пропущены: %2</translation>
    </message>
    <message>
        <source>line %1 ends where a number should be</source>
        <translation>строка %1 заканчивается там, где должно быть число</translation>
    </message>
    <message>
        <source>line %1 has &quot;%2&quot; where a number should be</source>
        <translation>в строке %1 вместо числа стоит «%2»</translation>
    </message>
    <message>
        <source>line %1 has &quot;%2&quot;; numbers need a decimal point and spaces between them</source>
        <translation>в строке %1 стоит «%2»; числа пишутся с десятичной точкой и разделяются пробелами</translation>
    </message>
    <message>
        <source>has a concave face with %1 corners; the limit is %2</source>
        <translation>содержит вогнутую грань с числом углов %1; предел — %2</translation>
    </message>
    <message>
        <source>a model&apos;s name must end in .obj, .ply, .gltf, .glb, .fbx, .dae or .stl</source>
        <translation>имя модели должно оканчиваться на .obj, .ply, .gltf, .glb, .fbx, .dae или .stl</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>The UVs of “%1” leave a texture that is clamped or mirrored, so it was extended. Export as glTF or OBJ, which carry the UVs that fit it.</source>
        <translation>UV «%1» выходят за текстуру с растянутым или зеркальным краем, поэтому она расширена. Экспортируйте в glTF или OBJ: в них сохраняются подходящие UV.</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>В «%1» есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
</context>
<context>
    <name>ModelPanel</name>
    <message>
        <source>Isolate Parts</source>
        <translation>Изолировать</translation>
    </message>
    <message>
        <source>Hides all but the parts that are selected in the Model panel.</source>
        <translation>Скрывает все части, кроме выбранных на панели «Модель».</translation>
    </message>
    <message>
        <source>Show All Parts</source>
        <translation>Показать все</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Двусторонняя</translation>
    </message>
    <message>
        <source>Paint and photos reach the back of its faces too.</source>
        <translation>Краска и фото попадают и на изнанку её граней.</translation>
    </message>
    <message>
        <source>Change Sides</source>
        <translation>Изменение сторон</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Вывернута</translation>
    </message>
    <message>
        <source>Swaps inside and outside, for a part that is inside out.</source>
        <translation>Меняет местами лицо и изнанку, если часть вывернута.</translation>
    </message>
    <message>
        <source>Flip Faces</source>
        <translation>Вывернуть грани</translation>
    </message>
    <message>
        <source>Hide Part</source>
        <translation>Скрыть часть</translation>
    </message>
    <message>
        <source>Show Part</source>
        <translation>Показать часть</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln треугольник</numerusform>
            <numerusform>%Ln треугольника</numerusform>
            <numerusform>%Ln треугольников</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation>
            <numerusform>%Ln часть</numerusform>
            <numerusform>%Ln части</numerusform>
            <numerusform>%Ln частей</numerusform>
        </translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Часть %1</translation>
    </message>
    <message>
        <source>%1 (no UVs)</source>
        <translation>%1 (без UV)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
</context>
<context>
    <name>OpenCommands</name>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Открыть недавние</translation>
    </message>
    <message>
        <source>Open the Sample</source>
        <translation>Открыть пример</translation>
    </message>
    <message>
        <source>Models and projects</source>
        <translation>Модели и проекты</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>Нет недавних файлов</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открытие: %1…</translation>
    </message>
    <message>
        <source>Making the sample…</source>
        <translation>Создание примера…</translation>
    </message>
    <message>
        <source>Sample photos</source>
        <translation>Фото примера</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Пример</translation>
    </message>
</context>
<context>
    <name>OpenRaster</name>
    <message>
        <source>its stack.xml is damaged at line %1: %2</source>
        <translation>файл stack.xml повреждён в строке %1: %2</translation>
    </message>
    <message>
        <source>holds no layer</source>
        <translation>не содержит слоёв</translation>
    </message>
    <message>
        <source>its sides must be from 1 to %1 pixels</source>
        <translation>стороны должны быть от 1 до %1 пикс.</translation>
    </message>
    <message>
        <source>its groups are nested more than %1 deep</source>
        <translation>глубина вложенности групп больше %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a layer of pixels, and was left out.</source>
        <translation>Слой «%1» не растровый, поэтому пропущен.</translation>
    </message>
    <message>
        <source>has more than %1 layers</source>
        <translation>число слоёв больше %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; blends as %2, which Spolvero lacks; it is Normal now.</source>
        <translation>У слоя «%1» режим наложения %2, которого нет в Spolvero; теперь режим «Обычный».</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>cannot be packed as a ZIP archive</source>
        <translation>не удаётся упаковать в ZIP-архив</translation>
    </message>
    <message>
        <source>is not a ZIP archive, as an OpenRaster file is, or is cut off</source>
        <translation>файл обрезан или не является ZIP-архивом, как положено OpenRaster</translation>
    </message>
    <message>
        <source>does not hold &quot;%1&quot;</source>
        <translation>не содержит «%1»</translation>
    </message>
    <message>
        <source>holds &quot;%1&quot;, which is larger than %2 MB</source>
        <translation>содержит «%1» размером больше %2 МБ</translation>
    </message>
    <message>
        <source>holds &quot;%1&quot;, which is damaged</source>
        <translation>содержит повреждённый файл «%1»</translation>
    </message>
</context>
<context>
    <name>OpenRasterImport</name>
    <message>
        <source>OpenRaster layers</source>
        <translation>Слои OpenRaster</translation>
    </message>
    <message>
        <source>Import OpenRaster Layers…</source>
        <translation>Импорт слоёв OpenRaster…</translation>
    </message>
    <message>
        <source>Adds the layers of a file from Krita, GIMP or MyPaint.</source>
        <translation>Добавляет слои из файла Krita, GIMP или MyPaint.</translation>
    </message>
    <message>
        <source>Import Layers</source>
        <translation>Импорт слоёв</translation>
    </message>
    <message>
        <source>Its layers are laid over the texture&apos;s UV square, as one group.</source>
        <translation>Слои лягут на UV-квадрат текстуры одной группой.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Текстура</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>The model has no UVs. Unwrap it first.</source>
        <translation>У модели нет UV. Сначала сделайте развёртку.</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Импорт: %1…</translation>
    </message>
</context>
<context>
    <name>OrbitTool</name>
    <message>
        <source>Drag: orbit   ·   Shift+drag: pan   ·   Ctrl+drag: zoom   ·   Right button: look around, and with W, A, S, D: walk</source>
        <translation>Тянуть: вращение   ·   Shift+тянуть: сдвиг   ·   Ctrl+тянуть: масштаб   ·   ПКМ: осмотреться, а с W, A, S, D — идти</translation>
    </message>
</context>
<context>
    <name>OutlineTool</name>
    <message>
        <source>Lasso Selection</source>
        <translation>Лассо</translation>
    </message>
    <message>
        <source>Rectangle Selection</source>
        <translation>Прямоугольное выделение</translation>
    </message>
    <message>
        <source>Drag: select</source>
        <translation>Тянуть: выделить</translation>
    </message>
    <message>
        <source>Select through</source>
        <translation>Выделять насквозь</translation>
    </message>
    <message>
        <source>Also selects what is out of sight behind the outline.</source>
        <translation>Выделяет и то, что внутри контура заслонено.</translation>
    </message>
</context>
<context>
    <name>Painting</name>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Mask Brush</source>
        <translation>Кисть маски</translation>
    </message>
    <message>
        <source>Hides the active layer where you paint, without erasing it.</source>
        <translation>Скрывает активный слой там, где вы рисуете, не стирая его.</translation>
    </message>
    <message>
        <source>Colour Picker</source>
        <translation>Пипетка</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Увеличить кисть</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Уменьшить кисть</translation>
    </message>
    <message>
        <source>Harder Brush</source>
        <translation>Кисть жёстче</translation>
    </message>
    <message>
        <source>Softer Brush</source>
        <translation>Кисть мягче</translation>
    </message>
</context>
<context>
    <name>Panoramas</name>
    <message>
        <source>Choose one equirectangular photo, or the six faces of a cube. You chose %1.</source>
        <translation>Выберите одно эквидистантное фото или шесть граней куба. Выбрано: %1.</translation>
    </message>
    <message>
        <source>is not square, as a cube&apos;s face must be</source>
        <translation>не квадрат, а грань куба должна быть квадратной</translation>
    </message>
    <message>
        <source>is no panorama, which is at least twice as wide as it is high</source>
        <translation>не панорама: у панорамы ширина хотя бы вдвое больше высоты</translation>
    </message>
    <message>
        <source>One Panorama, or Six Cube Faces</source>
        <translation>Одна панорама или шесть граней куба</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Opening the panorama…</source>
        <translation>Открытие панорамы…</translation>
    </message>
    <message>
        <source>Add Panorama</source>
        <translation>Добавление панорамы</translation>
    </message>
    <message>
        <source>The panorama stands level inside the model. Four pairs of points put it exactly in place.</source>
        <translation>Панорама установлена горизонтально внутри модели. Четыре пары точек поставят её точно на место.</translation>
    </message>
    <message>
        <source>Align by Points</source>
        <translation>Совместить по точкам</translation>
    </message>
    <message>
        <source>Add Panorama…</source>
        <translation>Добавить панораму…</translation>
    </message>
    <message>
        <source>Projects an equirectangular photo, or six cube faces, from inside the model.</source>
        <translation>Проецирует эквидистантное фото или шесть граней куба изнутри модели.</translation>
    </message>
    <message>
        <source>Move the Camera to the View</source>
        <translation>Переместить камеру к виду</translation>
    </message>
    <message>
        <source>Projects the selected photo from where you now look.</source>
        <translation>Проецирует выбранное фото оттуда, откуда вы сейчас смотрите.</translation>
    </message>
    <message>
        <source>Move Camera</source>
        <translation>Перемещение камеры</translation>
    </message>
</context>
<context>
    <name>PatternFields</name>
    <message>
        <source>Image…</source>
        <translation>Изображение…</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>Шахматка</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Полосы</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Кирпичи</translation>
    </message>
    <message>
        <source>Linear gradient</source>
        <translation>Линейный градиент</translation>
    </message>
    <message>
        <source>Radial gradient</source>
        <translation>Радиальный градиент</translation>
    </message>
    <message>
        <source>Fractal noise</source>
        <translation>Фрактальный шум</translation>
    </message>
    <message>
        <source>Cellular noise</source>
        <translation>Ячеистый шум</translation>
    </message>
    <message>
        <source>GLSL function</source>
        <translation>Функция GLSL</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Узор</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Швы</translation>
    </message>
    <message>
        <source>Soft edges</source>
        <translation>Мягкие края</translation>
    </message>
    <message>
        <source>In height, a bevel.</source>
        <translation>В канале высоты даёт фаску.</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Октавы</translation>
    </message>
    <message>
        <source>Fine detail</source>
        <translation>Мелкие детали</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Контраст</translation>
    </message>
    <message>
        <source>Define vec4 pattern(vec2 uv, vec3 point). uv runs from 0 to 1 in each repeat, and point from -1 to 1 in the gizmo&apos;s box. Return a grey or a colour, and alpha.</source>
        <translation>Определите vec4 pattern(vec2 uv, vec3 point). uv меняется от 0 до 1 в каждом повторе, а point — от -1 до 1 в рамке манипулятора. Верните серый или цвет и альфу.</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Проекция</translation>
    </message>
    <message>
        <source>All but UV come from space, and so cross seams.</source>
        <translation>Все, кроме UV, идут из пространства и поэтому не рвутся на швах.</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>Плоская</translation>
    </message>
    <message>
        <source>Triplanar</source>
        <translation>Трипланарная</translation>
    </message>
    <message>
        <source>Cylindrical</source>
        <translation>Цилиндрическая</translation>
    </message>
    <message>
        <source>Spherical</source>
        <translation>Сферическая</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Объёмная</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Смешивание</translation>
    </message>
    <message>
        <source>How widely the three sides overlap.</source>
        <translation>Насколько широко перекрываются три стороны.</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Тайлинг</translation>
    </message>
    <message>
        <source>Clip keeps what is in the gizmo&apos;s box or, with UVs, one copy.</source>
        <translation>«Обрезка» оставляет то, что в рамке манипулятора, а при UV — одну копию.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Обрезка</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Stretch, offset and turn</source>
        <translation>Растяжение, сдвиг и поворот</translation>
    </message>
    <message>
        <source>Repeats across</source>
        <translation>Повторы по горизонтали</translation>
    </message>
    <message>
        <source>Repeats up</source>
        <translation>Повторы по вертикали</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Сдвиг по горизонтали</translation>
    </message>
    <message>
        <source>Offset up</source>
        <translation>Сдвиг по вертикали</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Place Pattern</source>
        <translation>Размещение узора</translation>
    </message>
    <message>
        <source>Place in View</source>
        <translation>Разместить</translation>
    </message>
    <message>
        <source>Moves, turns and scales it with a gizmo.</source>
        <translation>Перемещение, поворот и масштаб с помощью манипулятора.</translation>
    </message>
    <message>
        <source>Fits the model, along or around this axis.</source>
        <translation>Подгоняет под модель вдоль или вокруг этой оси.</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Выбор изображения</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Reading the image…</source>
        <translation>Чтение изображения…</translation>
    </message>
</context>
<context>
    <name>PhotoBrush</name>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>List photos</source>
        <translation>Список фото</translation>
    </message>
    <message>
        <source>Use here</source>
        <translation>Использовать здесь</translation>
    </message>
    <message>
        <source>Never use here</source>
        <translation>Не использовать здесь</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>Click the model to list the photos that see that point, best first.</source>
        <translation>Щёлкните модель, чтобы получить список фото, на которых видна эта точка, начиная с лучшего.</translation>
    </message>
    <message>
        <source>Drag: mark the selected photo   ·   Ctrl+click: list the photos at a point</source>
        <translation>Тянуть: пометить выбранное фото   ·   Ctrl+щелчок: список фото в точке</translation>
    </message>
    <message>
        <source>Click: list the photos that see a point, best first   ·   Choose one, then a mode to paint with it</source>
        <translation>Щелчок: список фото, на которых видна точка, начиная с лучшего   ·   Выберите фото, затем режим, чтобы рисовать им</translation>
    </message>
    <message>
        <source>There are no photos yet. Import the cameras of a scan first.</source>
        <translation>Фото пока нет. Сначала импортируйте камеры скана.</translation>
    </message>
    <message>
        <source>Choose Photo</source>
        <translation>Выбор фото</translation>
    </message>
    <message>
        <source>This photo: %1</source>
        <translation>Это фото: %1</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Нет фото</translation>
    </message>
    <message>
        <source>No choice of photos here. Click another point.</source>
        <translation>Здесь нет фото на выбор. Щёлкните другую точку.</translation>
    </message>
    <message>
        <source>%1   %2%</source>
        <translation>%1   %2%</translation>
    </message>
    <message>
        <source>%1   not used</source>
        <translation>%1   не используется</translation>
    </message>
    <message>
        <source>Photo Brush</source>
        <translation>Фотокисть</translation>
    </message>
    <message>
        <source>Lists the photos that see a point, and paints where one is used or never used.</source>
        <translation>Показывает фото, на которых видна точка, и отмечает, где фото использовать, а где нет.</translation>
    </message>
</context>
<context>
    <name>PhotoSetViews</name>
    <message>
        <source>Colour by Source Photo</source>
        <translation>Раскрасить по исходным фото</translation>
    </message>
    <message>
        <source>Shows which photo gives the detail at each place.</source>
        <translation>Показывает, из какого фото взяты детали в каждом месте.</translation>
    </message>
    <message>
        <source>Show Unseen Surface</source>
        <translation>Показать неснятые места</translation>
    </message>
    <message>
        <source>Marks what none of the layer&apos;s photos sees.</source>
        <translation>Отмечает то, чего нет ни на одном фото слоя.</translation>
    </message>
    <message>
        <source>Waiting for the bake…</source>
        <translation>Ожидание запекания…</translation>
    </message>
    <message>
        <source>Each colour is one photo, as in the list. Escape leaves this view.</source>
        <translation>Каждый цвет — одно фото, как в списке. Esc — выход из этого вида.</translation>
    </message>
    <message>
        <source>No photo sees what is pink. Escape leaves this view.</source>
        <translation>Розовых мест нет ни на одном фото. Esc — выход из этого вида.</translation>
    </message>
    <message>
        <source>Colouring by source photo…</source>
        <translation>Раскраска по исходным фото…</translation>
    </message>
</context>
<context>
    <name>PhotoTask</name>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>The opacity of the photo on the model, while you work.</source>
        <translation>Непрозрачность фото на модели во время работы.</translation>
    </message>
</context>
<context>
    <name>PhotosPanel</name>
    <message>
        <source>Drop a photo on the window to line it up by hand, or import the cameras of a scan to project all of its photos at once.</source>
        <translation>Перетащите фото в окно, чтобы совместить его вручную, или импортируйте камеры скана, чтобы спроецировать сразу все его фото.</translation>
    </message>
    <message>
        <source>Change Projection</source>
        <translation>Изменение проекции</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>Смешивание</translation>
    </message>
    <message>
        <source>Mask the Photo…</source>
        <translation>Маска фото…</translation>
    </message>
    <message>
        <source>Paint out what must not land on the model.</source>
        <translation>Закрасьте то, что не должно попасть на модель.</translation>
    </message>
    <message>
        <source>Remove the Photo</source>
        <translation>Удалить фото</translation>
    </message>
    <message>
        <source>Photo overlay</source>
        <translation>Фото поверх вида</translation>
    </message>
    <message>
        <source>The photo&apos;s opacity while you look through its camera.</source>
        <translation>Непрозрачность фото, когда вы смотрите через его камеру.</translation>
    </message>
    <message>
        <source>Adjust Photo</source>
        <translation>Коррекция фото</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Экспозиция</translation>
    </message>
    <message>
        <source> EV</source>
        <translation> EV</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>Температура</translation>
    </message>
    <message>
        <source>White balance, from blue to amber.</source>
        <translation>Баланс белого, от синего к янтарному.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Оттенок</translation>
    </message>
    <message>
        <source>White balance, from green to magenta.</source>
        <translation>Баланс белого, от зелёного к пурпурному.</translation>
    </message>
    <message>
        <source>Mask Photo</source>
        <translation>Маска фото</translation>
    </message>
    <message>
        <source>Remove Photo</source>
        <translation>Удаление фото</translation>
    </message>
    <message>
        <source>Photo: %1</source>
        <translation>Фото: %1</translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation>Слой: %1</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Фото</translation>
    </message>
</context>
<context>
    <name>PickerTool</name>
    <message>
        <source>Click the model to take its colour, without the lighting</source>
        <translation>Щёлкните модель, чтобы взять её цвет без учёта освещения</translation>
    </message>
</context>
<context>
    <name>PinTool</name>
    <message>
        <source>Drag a feature of the photo to where it belongs on the model. A click without a drag holds that place still.</source>
        <translation>Перетащите деталь фото туда, где она должна быть на модели. Щелчок без перетаскивания закрепляет это место.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>How much of the photo follows the selected pin, and new ones.</source>
        <translation>Какая часть фото следует за выбранной булавкой и за новыми.</translation>
    </message>
    <message>
        <source>Remove All Pins</source>
        <translation>Удалить все булавки</translation>
    </message>
    <message>
        <source>Remove Pins</source>
        <translation>Удаление булавок</translation>
    </message>
    <message>
        <source>Drag: pull the photo   ·   Click: hold it there   ·   Ctrl+click a pin: remove it   ·   Alt+drag: turn the model   ·   Enter: done</source>
        <translation>Тянуть: сместить фото   ·   Щелчок: закрепить   ·   Ctrl+щелчок по булавке: удалить   ·   Alt+тянуть: вращать модель   ·   Enter: готово</translation>
    </message>
    <message>
        <source>Remove Pin</source>
        <translation>Удаление булавки</translation>
    </message>
    <message>
        <source>A photo can have at most %1 pins.</source>
        <translation>Булавок на фото может быть не больше %1.</translation>
    </message>
    <message>
        <source>Pin Photo</source>
        <translation>Булавка на фото</translation>
    </message>
    <message>
        <source>Change Pin&apos;s Reach</source>
        <translation>Изменение радиуса булавки</translation>
    </message>
    <message>
        <source>Warp Pins</source>
        <translation>Булавки деформации</translation>
    </message>
    <message>
        <source>Warp with Pins</source>
        <translation>Деформировать булавками</translation>
    </message>
    <message>
        <source>Drags the photo locally, where it and the model disagree.</source>
        <translation>Смещает участки фото там, где оно расходится с моделью.</translation>
    </message>
</context>
<context>
    <name>PlacePhotoTool</name>
    <message>
        <source>Opening %1…</source>
        <translation>Открытие: %1…</translation>
    </message>
    <message>
        <source>Drag the photo: move   ·   Its corners: scale   ·   Outside it: turn   ·   Alt+drag and wheel: move the model   ·   Enter: project   ·   Escape: cancel</source>
        <translation>Тянуть фото: сдвиг   ·   Углы: масштаб   ·   Снаружи: поворот   ·   Alt+тянуть и колесо: двигать модель   ·   Enter: спроецировать   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Project Photo</source>
        <translation>Проецирование фото</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Спроецировать</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Line the photo up with the model. It stays adjustable as a layer.</source>
        <translation>Совместите фото с моделью. Оно останется настраиваемым слоем.</translation>
    </message>
    <message>
        <source>Align by Points Instead</source>
        <translation>Совместить по точкам</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Размещение</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Фото поверх вида</translation>
    </message>
    <message>
        <source>The opacity of the flat photo over the view.</source>
        <translation>Непрозрачность плоского фото поверх вида.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>The opacity of the photo on the model, while you place it.</source>
        <translation>Непрозрачность фото на модели, пока вы его размещаете.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Объектив</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Fisheye</source>
        <translation>Рыбий глаз</translation>
    </message>
    <message>
        <source>Photo&apos;s width</source>
        <translation>Охват фото</translation>
    </message>
    <message>
        <source>The angle that the photo spans from side to side.</source>
        <translation>Угол, который фото охватывает от края до края.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Проекция</translation>
    </message>
    <message>
        <source>Place Photo</source>
        <translation>Поместить фото</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Place Photo…</source>
        <translation>Поместить фото…</translation>
    </message>
    <message>
        <source>Lays one photo over the view, to line up by hand and project.</source>
        <translation>Накладывает одно фото на вид, чтобы совместить его вручную и спроецировать.</translation>
    </message>
</context>
<context>
    <name>PresetsPanel</name>
    <message>
        <source>Save the Brush as a Preset</source>
        <translation>Сохранить кисть как пресет</translation>
    </message>
    <message>
        <source>Rename the Preset</source>
        <translation>Переименовать пресет</translation>
    </message>
    <message>
        <source>Delete the Preset</source>
        <translation>Удалить пресет</translation>
    </message>
    <message>
        <source>Drawing brushes</source>
        <translation>Отрисовка кистей</translation>
    </message>
    <message>
        <source>My Brush %1</source>
        <translation>Моя кисть %1</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>Удалить пресет «%1»?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Это действие нельзя отменить.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>%1: cannot be deleted: %2</source>
        <translation>%1: не удаётся удалить: %2</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Кисти</translation>
    </message>
</context>
<context>
    <name>PreviewFields</name>
    <message>
        <source>Part %1</source>
        <translation>Часть %1</translation>
    </message>
    <message>
        <source>Part or shape</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Choose Preview Material</source>
        <translation>Выбор материала предпросмотра</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Only in the view. Exported textures stay as they are.</source>
        <translation>Только в окне вида. Экспортируемые текстуры не меняются.</translation>
    </message>
    <message>
        <source>Its paint</source>
        <translation>Своя краска</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Paint and mirror</source>
        <translation>Краска и зеркало</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Стекло</translation>
    </message>
    <message>
        <source>Soap film</source>
        <translation>Мыльная плёнка</translation>
    </message>
    <message>
        <source>Change Preview Material</source>
        <translation>Изменение материала предпросмотра</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Index of refraction</source>
        <translation>Показатель преломления</translation>
    </message>
    <message>
        <source>Water is 1.33, glass 1.5 and diamond 2.42.</source>
        <translation>У воды 1,33, у стекла 1,5, у алмаза 2,42.</translation>
    </message>
    <message>
        <source>Reflects other parts and shapes</source>
        <translation>Отражает другие объекты</translation>
    </message>
    <message>
        <source>Preview material</source>
        <translation>Материал предпросмотра</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>was saved by a newer program (%1) in format version %2; this one reads up to version %3</source>
        <translation>сохранён более новой программой (%1) в формате версии %2; эта читает версии до %3 включительно</translation>
    </message>
    <message>
        <source>is damaged: its table of contents is lost</source>
        <translation>файл повреждён: утеряно оглавление</translation>
    </message>
    <message>
        <source>cannot be written: the file or its folder is read-only</source>
        <translation>не удаётся записать: файл или папка доступны только для чтения</translation>
    </message>
    <message>
        <source>is in use by another window or program</source>
        <translation>используется другим окном или программой</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full</source>
        <translation>не удаётся записать: диск заполнен</translation>
    </message>
    <message>
        <source>cannot be used: %1</source>
        <translation>не удаётся использовать: %1</translation>
    </message>
    <message>
        <source>is damaged: %1</source>
        <translation>файл повреждён: %1</translation>
    </message>
    <message>
        <source>is not a Spolvero project, or its beginning is damaged</source>
        <translation>не является проектом Spolvero, или начало файла повреждено</translation>
    </message>
    <message>
        <source>uses &quot;%1&quot;, which needs a newer version of Spolvero</source>
        <translation>использует «%1», для чего нужна более новая версия Spolvero</translation>
    </message>
    <message>
        <source>A photo is switched off because its lens is lost: %1</source>
        <translation>Фото выключено, так как утерян его объектив: %1</translation>
    </message>
    <message>
        <source>Some or all of the layer &quot;%1&quot; is lost.</source>
        <translation>Слой «%1» утерян частично или полностью.</translation>
    </message>
    <message>
        <source>A texture of the material &quot;%1&quot; is lost.</source>
        <translation>Утеряна текстура материала «%1».</translation>
    </message>
    <message>
        <source>The copy of the source file &quot;%1&quot; is lost.</source>
        <translation>Утеряна копия исходного файла «%1».</translation>
    </message>
    <message>
        <source>Some of the mesh is lost.</source>
        <translation>Часть сетки утеряна.</translation>
    </message>
    <message>
        <source>What the mesh lacked was read again from the copy of its source.</source>
        <translation>Недостающая часть сетки прочитана заново из копии исходного файла.</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full or the folder is read-only</source>
        <translation>не удаётся записать: диск заполнен или папка доступна только для чтения</translation>
    </message>
    <message>
        <source>is damaged: its model, texture sets and layers do not fit together</source>
        <translation>файл повреждён: модель, наборы текстур и слои не согласуются друг с другом</translation>
    </message>
    <message>
        <source>is damaged: its mesh and the copy of the mesh&apos;s source are both lost</source>
        <translation>файл повреждён: утеряны и сетка, и копия её исходного файла</translation>
    </message>
    <message>
        <source>Linked instead of embedded: %1</source>
        <translation>Связано, а не встроено: %1</translation>
    </message>
    <message>
        <source>is damaged, so it is left as it is. Save under another name.</source>
        <translation>файл повреждён, поэтому оставлен как есть. Сохраните под другим именем.</translation>
    </message>
    <message>
        <source>Only spare parts of the file are lost; all of the work was read.</source>
        <translation>Утеряны только неиспользуемые части файла; вся работа прочитана.</translation>
    </message>
    <message>
        <source>holds only the changes to %1, which cannot be read. Put that file back and try again.</source>
        <translation>содержит только изменения файла %1, который не удаётся прочитать. Верните этот файл на место и повторите.</translation>
    </message>
    <message>
        <source>was changed by another window or program since it was opened here</source>
        <translation>изменён другим окном или программой после того, как был открыт здесь</translation>
    </message>
    <message>
        <source>is damaged. %1Open it in the window to save what is left.</source>
        <translation>файл повреждён. %1Откройте его в окне, чтобы сохранить то, что уцелело.</translation>
    </message>
</context>
<context>
    <name>ProjectCommands</name>
    <message>
        <source>Projects</source>
        <translation>Проекты</translation>
    </message>
    <message>
        <source>New from a Model…</source>
        <translation>Создать из модели…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Save Photo Sets as Links</source>
        <translation>Сохранять наборы фото как связи</translation>
    </message>
    <message>
        <source>Keeps imported photos out of the project file. Those already embedded stay so.</source>
        <translation>Не включает импортированные фото в файл проекта. Уже встроенные остаются в нём.</translation>
    </message>
    <message>
        <source>Relink Photos…</source>
        <translation>Восстановить связи с фото…</translation>
    </message>
    <message>
        <source>Recover Unsaved Work…</source>
        <translation>Восстановить несохранённую работу…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Нет несохранённой работы для восстановления.</translation>
    </message>
    <message>
        <source>New from a Model</source>
        <translation>Создать из модели</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
</context>
<context>
    <name>ProjectDialogs</name>
    <message>
        <source>Never saved</source>
        <translation>Ни разу не сохранялось</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Проекты</translation>
    </message>
    <message>
        <source>Replace what is already there?</source>
        <translation>Заменить существующие файлы?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>The photos take %1.

Embedded, they travel with the project and take as much memory while it is open. Linked, they stay where they are and are needed only to bake again.</source>
        <translation>Фото занимают %1.

Встроенные фото переносятся вместе с проектом и занимают столько же памяти, пока он открыт. Связанные остаются на месте и нужны только для повторного запекания.</translation>
    </message>
    <message>
        <source>Embed</source>
        <translation>Встроить</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Связать</translation>
    </message>
    <message>
        <source>“%1” was changed by another window or program since it was opened here.

Overwriting it loses those changes.</source>
        <translation>Файл «%1» изменён другим окном или программой после того, как был открыт здесь.

При перезаписи эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>“%1” is damaged.

%2

Everything else is open. The file is left as it is, so save this under another name.</source>
        <translation>Файл «%1» повреждён.

%2

Всё остальное открыто. Файл оставлен как есть, поэтому сохраните работу под другим именем.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Восстановление несохранённой работы</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Discard this unsaved work for good?</source>
        <translation>Удалить эту несохранённую работу безвозвратно?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Spolvero stopped before this work was saved.</source>
        <translation>Программа Spolvero завершилась до того, как эта работа была сохранена.</translation>
    </message>
</context>
<context>
    <name>ProjectSession</name>
    <message>
        <source>Opening %1…</source>
        <translation>Открытие: %1…</translation>
    </message>
    <message>
        <source>This work was recovered, and is not saved yet.</source>
        <translation>Эта работа восстановлена и ещё не сохранена.</translation>
    </message>
    <message>
        <source>Linked photos are missing: %1. What was baked from them still shows.</source>
        <translation>Не найдены связанные фото: %1. Запечённое из них по-прежнему видно.</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Восстановить связи…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>%1 (salvaged)</source>
        <translation>%1 (восстановлено)</translation>
    </message>
    <message>
        <source>%1 was not saved, because another window or program has changed it.</source>
        <translation>Файл %1 не сохранён, так как его изменило другое окно или программа.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохранение: %1…</translation>
    </message>
    <message>
        <source>Unsaved work is not protected against a crash. %1</source>
        <translation>Несохранённая работа не защищена от сбоя. %1</translation>
    </message>
</context>
<context>
    <name>ProjectionFields</name>
    <message>
        <source>Surfaces fade out as they turn away: 0° is head-on and 90° edge-on.</source>
        <translation>Чем сильнее отвёрнута поверхность, тем слабее эффект: 0° — лицом, 90° — ребром.</translation>
    </message>
    <message>
        <source>Angle fade from</source>
        <translation>Спад по углу от</translation>
    </message>
    <message>
        <source>Angle fade to</source>
        <translation>Спад по углу до</translation>
    </message>
    <message>
        <source>Skip back faces</source>
        <translation>Пропускать изнанку граней</translation>
    </message>
    <message>
        <source>Faces that point away get nothing, unless their part is two-sided.</source>
        <translation>На отвёрнутые грани ничего не попадает, если их часть не двусторонняя.</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Видимость</translation>
    </message>
    <message>
        <source>How hidden surfaces are found. Hybrid needs no tuning; the others are for comparison.</source>
        <translation>Способ поиска скрытых поверхностей. Гибридный не требует настройки; остальные даны для сравнения.</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>Гибридная</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Triangle ID</source>
        <translation>ID треугольника</translation>
    </message>
    <message>
        <source>Theta limit</source>
        <translation>Предел угла тета</translation>
    </message>
    <message>
        <source>Use a photo only up to this angle off its axis. The lens&apos;s own limit applies too.</source>
        <translation>Фото используется только до этого угла от его оси. Действует и предел самого объектива.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Растушёвка</translation>
    </message>
    <message>
        <source>The angle over which a photo fades out before its theta limit and its frame.</source>
        <translation>Угол, на протяжении которого фото сходит на нет перед пределом угла тета и краем кадра.</translation>
    </message>
    <message>
        <source>Shrink from outlines</source>
        <translation>Отступ от контуров</translation>
    </message>
    <message>
        <source>Photo pixels left unused beside the model&apos;s outlines. Raise it against halos.</source>
        <translation>Пиксели фото, которые не используются рядом с контурами модели. Увеличьте, чтобы убрать ореолы.</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>Angle and visibility</source>
        <translation>Угол и видимость</translation>
    </message>
</context>
<context>
    <name>PropertiesPanel</name>
    <message>
        <source>This layer is locked.</source>
        <translation>Этот слой заблокирован.</translation>
    </message>
    <message>
        <source>The settings of the active layer show here.</source>
        <translation>Здесь появятся настройки активного слоя.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Input black</source>
        <translation>Чёрное на входе</translation>
    </message>
    <message>
        <source>Input white</source>
        <translation>Белое на входе</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Гамма</translation>
    </message>
    <message>
        <source>Over 1 brightens the middle tones.</source>
        <translation>Значение больше 1 осветляет средние тона.</translation>
    </message>
    <message>
        <source>Output black</source>
        <translation>Чёрное на выходе</translation>
    </message>
    <message>
        <source>Output white</source>
        <translation>Белое на выходе</translation>
    </message>
    <message>
        <source>Swap the two outputs to invert.</source>
        <translation>Для инверсии поменяйте выходные значения местами.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Цветовой тон</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Насыщенность</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Светлота</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source> texels</source>
        <translation> текс.</translation>
    </message>
    <message>
        <source>Keeps the detail that is finer than this, around middle grey. Set the layer to Overlay to sharpen.</source>
        <translation>Оставляет на средне-сером фоне детали мельче этого размера. Для повышения резкости задайте слою режим «Перекрытие».</translation>
    </message>
    <message>
        <source>Switch Channel</source>
        <translation>Переключение канала</translation>
    </message>
    <message>
        <source>Blend Mode</source>
        <translation>Режим наложения</translation>
    </message>
    <message>
        <source>Blending by channel</source>
        <translation>Наложение по каналам</translation>
    </message>
    <message>
        <source>As the layer</source>
        <translation>Как у слоя</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
</context>
<context>
    <name>RelinkDialog</name>
    <message>
        <source>Relink Photos</source>
        <translation>Восстановление связей с фото</translation>
    </message>
    <message>
        <source>Search a Folder…</source>
        <translation>Искать в папке…</translation>
    </message>
    <message>
        <source>Locate This Photo…</source>
        <translation>Указать это фото…</translation>
    </message>
    <message>
        <source>All photos are in place.</source>
        <translation>Все фото на месте.</translation>
    </message>
    <message>
        <source>Search a Folder</source>
        <translation>Поиск в папке</translation>
    </message>
    <message>
        <source>Searching for photos…</source>
        <translation>Поиск фото…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Укажите %1</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Found %1 of %2. These are still missing, or were found more than once:</source>
        <translation>Найдено %1 из %2. Эти фото не найдены или найдены несколько раз:</translation>
    </message>
    <message>
        <source>These photos are no longer where they were:</source>
        <translation>Этих фото больше нет на прежнем месте:</translation>
    </message>
</context>
<context>
    <name>Reloader</name>
    <message>
        <source>Reload Model</source>
        <translation>Перезагрузить модель</translation>
    </message>
    <message>
        <source>Reads the model&apos;s file again. Your paint follows new UVs and new faces.</source>
        <translation>Заново читает файл модели. Краска переносится на новые UV и грани.</translation>
    </message>
    <message>
        <source>Replace Model…</source>
        <translation>Заменить модель…</translation>
    </message>
    <message>
        <source>Moves your paint to the model in another file.</source>
        <translation>Переносит краску на модель из другого файла.</translation>
    </message>
    <message>
        <source>Replace Model</source>
        <translation>Замена модели</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Moving the paint to %1…</source>
        <translation>Перенос краски на %1…</translation>
    </message>
    <message>
        <source>%1 was loaded.</source>
        <translation>Файл %1 загружен.</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>Файл %1 изменился на диске.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузить</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Error: %1 px.</source>
        <translation>Погрешность: %1 пикс.</translation>
    </message>
    <message>
        <source>Pair %1 disagrees with the others and is left out.</source>
        <translation>Пара %1 не согласуется с остальными и исключена.</translation>
    </message>
    <message>
        <source>Found the pose, the distortion and a focal length of %1 px.</source>
        <translation>Найдены положение, дисторсия и фокусное расстояние %1 пикс.</translation>
    </message>
    <message>
        <source>Found the pose and a focal length of %1 px.</source>
        <translation>Найдены положение и фокусное расстояние %1 пикс.</translation>
    </message>
    <message>
        <source>Found the pose and the distortion.</source>
        <translation>Найдены положение и дисторсия.</translation>
    </message>
    <message>
        <source>Found the pose.</source>
        <translation>Положение найдено.</translation>
    </message>
    <message>
        <source>Fitted all the cameras.</source>
        <translation>Все камеры подогнаны.</translation>
    </message>
</context>
<context>
    <name>RetouchBrush</name>
    <message>
        <source>Sample all layers</source>
        <translation>Образец со всех слоёв</translation>
    </message>
    <message>
        <source>Reads what all layers show together, so that you can retouch on an empty one. Otherwise it reads the active layer alone.</source>
        <translation>Берёт то, что показывают все слои вместе, поэтому ретушировать можно на пустом слое. Иначе берётся только активный слой.</translation>
    </message>
    <message>
        <source>The active layer has no paint to read. Switch on “Sample all layers”.</source>
        <translation>На активном слое нет краски. Включите «Образец со всех слоёв».</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>The folder cannot be created: %1</source>
        <translation>Не удаётся создать папку: %1</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>Select All</source>
        <translation>Выделить всё</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Снять выделение</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Инвертировать</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Инверсия выделения</translation>
    </message>
    <message>
        <source>Feather…</source>
        <translation>Растушёвка…</translation>
    </message>
    <message>
        <source>Softens the selection&apos;s edge along the surface.</source>
        <translation>Смягчает край выделения вдоль поверхности.</translation>
    </message>
    <message>
        <source>Show the Selection</source>
        <translation>Показывать выделение</translation>
    </message>
    <message>
        <source>It confines the tools even while it is not shown.</source>
        <translation>Оно ограничивает инструменты, даже когда не показано.</translation>
    </message>
    <message>
        <source>Hide Selected Faces</source>
        <translation>Скрыть выделенные грани</translation>
    </message>
    <message>
        <source>From the view and the tools, so that you can reach what lies behind them.</source>
        <translation>Из вида и от инструментов, чтобы добраться до того, что за ними.</translation>
    </message>
    <message>
        <source>Hide All Other Faces</source>
        <translation>Скрыть остальные грани</translation>
    </message>
    <message>
        <source>Show Hidden Faces</source>
        <translation>Показать скрытые грани</translation>
    </message>
    <message>
        <source>Delete Within the Selection</source>
        <translation>Очистить выделенное</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Fill the Selection</source>
        <translation>Залить выделенное</translation>
    </message>
    <message>
        <source>With the brush&apos;s colour and channels. Without a selection it fills the whole model.</source>
        <translation>Цветом и каналами кисти. Без выделения заливается вся модель.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Растушёвка</translation>
    </message>
    <message>
        <source>Texels to each side of the edge</source>
        <translation>Текселей по обе стороны от края</translation>
    </message>
    <message>
        <source>Feathering the selection…</source>
        <translation>Растушёвка выделения…</translation>
    </message>
    <message>
        <source>No face was hidden. One counts as selected when its middle is.</source>
        <translation>Ни одна грань не скрыта. Грань считается выделенной, если выделена её середина.</translation>
    </message>
    <message>
        <source>Hide Faces</source>
        <translation>Скрытие граней</translation>
    </message>
</context>
<context>
    <name>SelectionTool</name>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Add (Shift)</source>
        <translation>Добавить (Shift)</translation>
    </message>
    <message>
        <source>Subtract (Ctrl)</source>
        <translation>Вычесть (Ctrl)</translation>
    </message>
    <message>
        <source>Intersect (both)</source>
        <translation>Пересечь (обе)</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>%1   ·   Shift: add   ·   Ctrl: subtract   ·   Ctrl+D: deselect</source>
        <translation>%1   ·   Shift: добавить   ·   Ctrl: вычесть   ·   Ctrl+D: снять выделение</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Снять выделение</translation>
    </message>
</context>
<context>
    <name>ShapeBakes</name>
    <message>
        <source>Bake Ambient Occlusion…</source>
        <translation>Запечь затенение (AO)…</translation>
    </message>
    <message>
        <source>As a layer in the occlusion channel, or as a mask.</source>
        <translation>Как слой в канале затенения или как маску.</translation>
    </message>
    <message>
        <source>Bake Curvature…</source>
        <translation>Запечь кривизну…</translation>
    </message>
    <message>
        <source>A mask for worn edges, or for dirt in cavities.</source>
        <translation>Маска для потёртых краёв или грязи во впадинах.</translation>
    </message>
    <message>
        <source>Remove Ambient Shading…</source>
        <translation>Убрать затенение…</translation>
    </message>
    <message>
        <source>Brightens the places of a scan that the model itself shades.</source>
        <translation>Осветляет места скана, которые затеняет сама модель.</translation>
    </message>
    <message>
        <source>It becomes the mask of “%1”, and you can paint on it.</source>
        <translation>Результат станет маской слоя «%1», и по ней можно будет рисовать.</translation>
    </message>
    <message>
        <source>It takes the place of the mask that “%1” has.</source>
        <translation>Результат заменит нынешнюю маску слоя «%1».</translation>
    </message>
    <message>
        <source>Bake Ambient Occlusion</source>
        <translation>Запекание затенения (AO)</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Запечь</translation>
    </message>
    <message>
        <source>Finds how much of the sky each place on the model sees.</source>
        <translation>Определяет, какая часть неба видна из каждого места модели.</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>An occlusion layer</source>
        <translation>Слой затенения</translation>
    </message>
    <message>
        <source>A mask that shows in the shade</source>
        <translation>Маску затенённых мест</translation>
    </message>
    <message>
        <source>A mask that shows in the open</source>
        <translation>Маску открытых мест</translation>
    </message>
    <message>
        <source>Baking ambient occlusion…</source>
        <translation>Запекание затенения…</translation>
    </message>
    <message>
        <source>Remove Ambient Shading</source>
        <translation>Убрать затенение</translation>
    </message>
    <message>
        <source>Photos show hollows darker than they are. This adds a layer on top that brightens them again. Its opacity sets the strength.</source>
        <translation>На фото впадины темнее, чем на самом деле. Сверху добавится слой, который их осветлит. Сила задаётся его непрозрачностью.</translation>
    </message>
    <message>
        <source>Curvature becomes a layer&apos;s mask. Choose an unlocked layer first.</source>
        <translation>Кривизна станет маской слоя. Сначала выберите незаблокированный слой.</translation>
    </message>
    <message>
        <source>Bake Curvature</source>
        <translation>Запекание кривизны</translation>
    </message>
    <message>
        <source>Finds where the surface bends.</source>
        <translation>Находит изгибы поверхности.</translation>
    </message>
    <message>
        <source>Show the layer on</source>
        <translation>Слой виден</translation>
    </message>
    <message>
        <source>Convex edges</source>
        <translation>На выпуклых краях</translation>
    </message>
    <message>
        <source>Cavities</source>
        <translation>Во впадинах</translation>
    </message>
    <message>
        <source>Edges, and half where flat</source>
        <translation>На краях, а на плоском наполовину</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>How far an edge reaches. A share of the model&apos;s size.</source>
        <translation>Насколько далеко простирается край. В долях размера модели.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Контраст</translation>
    </message>
    <message>
        <source>Raise it for a model with gentle curves.</source>
        <translation>Увеличьте для модели с плавными изгибами.</translation>
    </message>
    <message>
        <source>Baking curvature…</source>
        <translation>Запекание кривизны…</translation>
    </message>
</context>
<context>
    <name>ShapeCommands</name>
    <message>
        <source>Place Shape</source>
        <translation>Разместить фигуру</translation>
    </message>
    <message>
        <source>Moves, turns and scales it with a gizmo.</source>
        <translation>Перемещение, поворот и масштаб с помощью манипулятора.</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>Дублировать фигуру</translation>
    </message>
    <message>
        <source>Delete Shape</source>
        <translation>Удалить фигуру</translation>
    </message>
    <message>
        <source>Mask the Active Layer</source>
        <translation>Маскировать активный слой</translation>
    </message>
    <message>
        <source>The layer shows only inside the shape. The Properties panel softens the edge.</source>
        <translation>Слой виден только внутри фигуры. Край смягчается на панели «Свойства».</translation>
    </message>
    <message>
        <source>Block the Active Photo</source>
        <translation>Заслонить активное фото</translation>
    </message>
    <message>
        <source>What lies behind the shape takes nothing from this photo.</source>
        <translation>На то, что лежит за фигурой, это фото не попадает.</translation>
    </message>
    <message>
        <source>Block All Photos of Its Layer</source>
        <translation>Заслонить все фото его слоя</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>Добавить фигуру</translation>
    </message>
    <message>
        <source>Lattice of dots</source>
        <translation>Решётка из точек</translation>
    </message>
    <message>
        <source>Mask with Shape</source>
        <translation>Маска по фигуре</translation>
    </message>
    <message>
        <source>Block Photos</source>
        <translation>Заслонение фото</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Сфера</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Куб</translation>
    </message>
    <message>
        <source>Rounded box</source>
        <translation>Скруглённый куб</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Тор</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Плоскость</translation>
    </message>
    <message>
        <source>GLSL function</source>
        <translation>Функция GLSL</translation>
    </message>
    <message>
        <source>That shape was the mask of: %1</source>
        <translation>Эта фигура была маской для: %1</translation>
    </message>
</context>
<context>
    <name>ShapeSelection</name>
    <message>
        <source>Place Shape</source>
        <translation>Разместить фигуру</translation>
    </message>
    <message>
        <source>Place Element</source>
        <translation>Разместить элемент</translation>
    </message>
</context>
<context>
    <name>ShapesPanel</name>
    <message>
        <source>Change Shape</source>
        <translation>Изменение фигуры</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Объединение</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Вычитание</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Пересечение</translation>
    </message>
    <message>
        <source>Morph to</source>
        <translation>Морфинг</translation>
    </message>
    <message>
        <source>A shape can mask a layer, block photos, or stand in for a surface.</source>
        <translation>Фигура может маскировать слой, заслонять фото или заменять собой поверхность.</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>Добавить фигуру</translation>
    </message>
    <message>
        <source>Rename Shape</source>
        <translation>Переименование фигуры</translation>
    </message>
    <message>
        <source>Show Shape</source>
        <translation>Показать фигуру</translation>
    </message>
    <message>
        <source>Hide Shape</source>
        <translation>Скрыть фигуру</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Элементы</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Разместить</translation>
    </message>
    <message>
        <source>Moves, turns and scales it within the shape.</source>
        <translation>Перемещение, поворот и масштаб внутри фигуры.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Скругление</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Толщина</translation>
    </message>
    <message>
        <source>GLSL function</source>
        <translation>Функция GLSL</translation>
    </message>
    <message>
        <source>Define float shape(vec3 p): the distance to the surface, negative inside. It must never be more than the true distance.</source>
        <translation>Определите float shape(vec3 p): расстояние до поверхности, внутри отрицательное. Оно не должно превышать истинное расстояние.</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Операция</translation>
    </message>
    <message>
        <source>How it joins the elements before it.</source>
        <translation>Как элемент соединяется с предыдущими.</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>Морфинг</translation>
    </message>
    <message>
        <source>Smooth blend</source>
        <translation>Плавный переход</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Граница</translation>
    </message>
    <message>
        <source>Cut off by</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Nothing of the shape lies outside its bound.</source>
        <translation>За границу фигура не выходит.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Куб</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Сфера</translation>
    </message>
    <message>
        <source>Scaling stretches the shape</source>
        <translation>Масштаб растягивает фигуру</translation>
    </message>
    <message>
        <source>Otherwise it only widens the bound.</source>
        <translation>Иначе он только расширяет границу.</translation>
    </message>
    <message>
        <source>Repeat within the bound</source>
        <translation>Повторять внутри границы</translation>
    </message>
    <message>
        <source>Spacing, or 0 for no copies</source>
        <translation>Шаг; 0 — без копий</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Применение</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Shows a fill layer or a photo on the shape.</source>
        <translation>Показывает на фигуре слой заливки или фото.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Shortcuts</source>
        <translation>Горячие клавиши</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>Поиск команды или клавиши</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Click here and press the new keys</source>
        <translation>Щёлкните здесь и нажмите новые клавиши</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>Назначить сюда</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>Сбросить все</translation>
    </message>
    <message>
        <source>Choose a command, and press its new keys.</source>
        <translation>Выберите команду и нажмите новые клавиши.</translation>
    </message>
    <message>
        <source>The view needs that key. Hold Ctrl or Alt with it.</source>
        <translation>Эта клавиша нужна для навигации. Добавьте к ней Ctrl или Alt.</translation>
    </message>
    <message>
        <source>%1 belongs to “%2”, which would lose it.</source>
        <translation>Сочетание %1 занято командой «%2», и она его лишится.</translation>
    </message>
    <message>
        <source>Shortcuts…</source>
        <translation>Горячие клавиши…</translation>
    </message>
</context>
<context>
    <name>SmudgeBrush</name>
    <message>
        <source>Smudge</source>
        <translation>Палец</translation>
    </message>
    <message>
        <source>Drag: smear the colour along   ·   Ctrl+right drag: size</source>
        <translation>Тянуть: размазать цвет   ·   Ctrl+ПКМ: размер</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>How far colour is carried along.</source>
        <translation>Насколько далеко тянется цвет.</translation>
    </message>
</context>
<context>
    <name>StackCommands</name>
    <message>
        <source>New Paint Layer</source>
        <translation>Новый слой рисования</translation>
    </message>
    <message>
        <source>New Fill Layer</source>
        <translation>Новый слой заливки</translation>
    </message>
    <message>
        <source>Covers the model with values, images or a pattern. Its mask says where.</source>
        <translation>Покрывает модель значениями, изображениями или узором. Где именно, задаёт маска.</translation>
    </message>
    <message>
        <source>New Adjustment Layer</source>
        <translation>Новый корректирующий слой</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>Новая группа</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Группа %1</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>Заливка %1</translation>
    </message>
    <message>
        <source>Group Layers</source>
        <translation>Сгруппировать слои</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Разгруппировать</translation>
    </message>
    <message>
        <source>Ungroup “%1”?</source>
        <translation>Разгруппировать «%1»?</translation>
    </message>
    <message>
        <source>Its mask, opacity and blend mode go with it, so its layers may look different.</source>
        <translation>Маска, непрозрачность и режим наложения группы пропадут, поэтому её слои могут выглядеть иначе.</translation>
    </message>
    <message>
        <source>Move Layer Up</source>
        <translation>Переместить слой вверх</translation>
    </message>
    <message>
        <source>Move Layer Down</source>
        <translation>Переместить слой вниз</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Дублировать слой</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Переименовать слой</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Удалить слой</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>Заблокировать слой</translation>
    </message>
    <message>
        <source>Lock Transparency</source>
        <translation>Заблокировать прозрачность</translation>
    </message>
    <message>
        <source>Tools then change the paint that is there, but not its outline.</source>
        <translation>Тогда инструменты меняют имеющуюся краску, но не её контур.</translation>
    </message>
    <message>
        <source>Merging layers…</source>
        <translation>Объединение слоёв…</translation>
    </message>
    <message>
        <source>This merge cannot keep everything as it is.</source>
        <translation>При этом объединении не всё сохранится как есть.</translation>
    </message>
    <message>
        <source>Merge Anyway</source>
        <translation>Всё равно объединить</translation>
    </message>
    <message>
        <source>The layers changed while they were being merged. Merge them again.</source>
        <translation>Слои изменились во время объединения. Объедините их ещё раз.</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>Объединить с нижним</translation>
    </message>
    <message>
        <source>Merge Group</source>
        <translation>Объединить группу</translation>
    </message>
    <message>
        <source>Merge Visible Layers</source>
        <translation>Объединить видимые слои</translation>
    </message>
    <message>
        <source>Flatten to Paint</source>
        <translation>Растрировать слой</translation>
    </message>
    <message>
        <source>Keeps what a photo or fill layer shows as ordinary paint.</source>
        <translation>Превращает содержимое слоя фото или заливки в обычную краску.</translation>
    </message>
</context>
<context>
    <name>StencilTool</name>
    <message>
        <source>Stencil</source>
        <translation>Трафарет</translation>
    </message>
    <message>
        <source>Paints through a photo that lies over the view.</source>
        <translation>Рисует сквозь фото, лежащее поверх вида.</translation>
    </message>
    <message>
        <source>Shown at</source>
        <translation>Видимость</translation>
    </message>
    <message>
        <source>How strongly the stencil shows. It paints in full.</source>
        <translation>Насколько заметен трафарет. Рисует он в полную силу.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Отразить</translation>
    </message>
    <message>
        <source>Fit to View</source>
        <translation>Вписать в вид</translation>
    </message>
    <message>
        <source>Drag: paint through the stencil   ·   Ctrl+drag: move it   ·   Handles: scale   ·   Knob: turn</source>
        <translation>Тянуть: рисовать сквозь трафарет   ·   Ctrl+тянуть: сдвинуть его   ·   Маркеры: масштаб   ·   Ручка: поворот</translation>
    </message>
</context>
<context>
    <name>Strokes</name>
    <message>
        <source>an object</source>
        <translation>объект</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>три числа</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений %1</translation>
    </message>
    <message>
        <source>a colour such as &quot;#e0a060&quot;</source>
        <translation>цвет, например &quot;#e0a060&quot;</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1: требуется %2</translation>
    </message>
    <message>
        <source>away from the position, and not straight along &quot;up&quot;</source>
        <translation>точка в стороне от позиции и не строго по направлению «up»</translation>
    </message>
    <message>
        <source>a list of 2 to %1 points</source>
        <translation>список точек длиной от 2 до %1</translation>
    </message>
    <message>
        <source>a pressure and a share</source>
        <translation>давление и доля</translation>
    </message>
    <message>
        <source>greater than the pressure before it</source>
        <translation>давление больше предыдущего</translation>
    </message>
    <message>
        <source>an object in which each name is %1</source>
        <translation>объект, в котором каждое имя — %1</translation>
    </message>
    <message>
        <source>two angles</source>
        <translation>два угла</translation>
    </message>
    <message>
        <source>x, y and pressure, and perhaps the two angles of a tilt</source>
        <translation>x, y, давление и, по желанию, два угла наклона</translation>
    </message>
    <message>
        <source>is not JSON: %1 at byte %2</source>
        <translation>не является JSON: %1, байт %2</translation>
    </message>
</context>
<context>
    <name>SymmetryFields</name>
    <message>
        <source>Mirror %1</source>
        <translation>Зерк. %1</translation>
    </message>
    <message>
        <source>Repeats the work on the other side of a plane, even out of sight.</source>
        <translation>Повторяет работу по другую сторону плоскости, даже там, где не видно.</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Repeats the work around an axis.</source>
        <translation>Повторяет работу вокруг оси.</translation>
    </message>
    <message>
        <source>Times around</source>
        <translation>Число повторов</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>Вокруг оси</translation>
    </message>
    <message>
        <source>Centre along %1</source>
        <translation>Центр по %1</translation>
    </message>
    <message>
        <source>0% is the middle of the model, and 100% its end.</source>
        <translation>0% — середина модели, 100% — её край.</translation>
    </message>
</context>
<context>
    <name>TextureSetFields</name>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Paint and masks carry over, and photo layers are baked again.</source>
        <translation>Краска и маски переносятся, а слои фото запекаются заново.</translation>
    </message>
    <message>
        <source>UV set</source>
        <translation>UV-набор</translation>
    </message>
    <message>
        <source>Which of the model&apos;s UVs take paint. The look carries over.</source>
        <translation>На какие UV модели ложится краска. Внешний вид сохраняется.</translation>
    </message>
    <message>
        <source>UDIM tiles</source>
        <translation>UDIM-тайлы</translation>
    </message>
    <message>
        <source>Each UV square gets a texture of its own. Otherwise UVs wrap around.</source>
        <translation>У каждого UV-квадрата своя текстура. Иначе UV повторяются.</translation>
    </message>
    <message>
        <source>UDIM Tiles</source>
        <translation>UDIM-тайлы</translation>
    </message>
    <message>
        <source>Height range</source>
        <translation>Диапазон высот</translation>
    </message>
    <message>
        <source>How far black and white lie apart in the height channel, as a share of the model&apos;s size.</source>
        <translation>Расстояние между чёрным и белым в канале высоты, в долях размера модели.</translation>
    </message>
    <message>
        <source>Height Range</source>
        <translation>Диапазон высот</translation>
    </message>
    <message>
        <source>Carrying the paint over…</source>
        <translation>Перенос краски…</translation>
    </message>
    <message>
        <source>Use UV Set %1</source>
        <translation>Взять UV-набор %1</translation>
    </message>
    <message>
        <source>UV Set</source>
        <translation>UV-набор</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>Развернуть</translation>
    </message>
    <message>
        <source>The UVs of “%1” repeat, so paint would repeat too.</source>
        <translation>UV у «%1» повторяются, поэтому будет повторяться и краска.</translation>
    </message>
    <message>
        <source>The UVs of %1 texture sets repeat, so paint would repeat too.</source>
        <translation>В нескольких наборах текстур (%1) UV повторяются, поэтому будет повторяться и краска.</translation>
    </message>
    <message>
        <source>Texture Size</source>
        <translation>Размер текстуры</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменить размер</translation>
    </message>
    <message>
        <source>Texture set: %1</source>
        <translation>Набор текстур: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n texture set(s)</source>
        <translation>
            <numerusform>%n набор текстур</numerusform>
            <numerusform>%n набора текстур</numerusform>
            <numerusform>%n наборов текстур</numerusform>
        </translation>
    </message>
    <message>
        <source>UDIM tiles (%1)</source>
        <translation>UDIM-тайлы (%1)</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Другой…</translation>
    </message>
    <message>
        <source>%1, tiled</source>
        <translation>%1, с повтором</translation>
    </message>
</context>
<context>
    <name>ToolParts</name>
    <message>
        <source>%1   ·   Alt+drag or middle button: orbit   ·   Wheel: zoom</source>
        <translation>%1   ·   Alt+тянуть или средняя кнопка: вращение   ·   Колесо: масштаб</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>Paint through</source>
        <translation>Рисовать насквозь</translation>
    </message>
    <message>
        <source>Also reaches surfaces that are out of sight or face away.</source>
        <translation>Достаёт и заслонённые, и отвёрнутые поверхности.</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Грань</translation>
    </message>
    <message>
        <source>UV island</source>
        <translation>UV-остров</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Часть</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
</context>
<context>
    <name>TransferCommand</name>
    <message>
        <source>Bake from Another Model…</source>
        <translation>Запечь с другой модели…</translation>
    </message>
    <message>
        <source>Takes the colour and the detail of a dense scan or sculpt.</source>
        <translation>Берёт цвет и детали с высокополигонального скана или скульпта.</translation>
    </message>
    <message>
        <source>Bake from Another Model</source>
        <translation>Запекание с другой модели</translation>
    </message>
    <message>
        <source>Models and projects</source>
        <translation>Модели и проекты</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открытие: %1…</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Запечь</translation>
    </message>
    <message>
        <source>What you take from %1 becomes layers. Both models must lie in the same place.</source>
        <translation>Взятое из %1 станет слоями. Обе модели должны находиться в одном месте.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Vertex colours</source>
        <translation>Цвета вершин</translation>
    </message>
    <message>
        <source>Roughness, metallic, opacity and emissive</source>
        <translation>Шероховатость, металличность, непрозрачность и свечение</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Нормали</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation>Затенение (AO)</translation>
    </message>
    <message>
        <source>The height layer starts hidden, because the normals show the same bumps already.</source>
        <translation>Слой высоты сначала скрыт, так как тот же рельеф уже показывают нормали.</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Лучи</translation>
    </message>
    <message>
        <source>Search as far as the models lie apart</source>
        <translation>Искать на всё расстояние между моделями</translation>
    </message>
    <message>
        <source>Ray distance</source>
        <translation>Длина лучей</translation>
    </message>
    <message>
        <source>How far to search on each side of the surface. A share of the model&apos;s size.</source>
        <translation>Как далеко искать по обе стороны поверхности. В долях размера модели.</translation>
    </message>
    <message>
        <source>Keep rays straight at hard edges</source>
        <translation>Не наклонять лучи у жёстких рёбер</translation>
    </message>
    <message>
        <source>Details beside a hard edge do not lean, but the edge itself may be missed.</source>
        <translation>Детали рядом с жёстким ребром не перекашиваются, но само ребро может быть пропущено.</translation>
    </message>
    <message>
        <source>Baking from %1…</source>
        <translation>Запекание с %1…</translation>
    </message>
    <message>
        <source>Bake Again…</source>
        <translation>Запечь заново…</translation>
    </message>
    <message>
        <source>Every ray met %1, at a distance of %2 %.</source>
        <translation>Все лучи попали в %1 при длине %2 %.</translation>
    </message>
    <message>
        <source>%1 % of the rays met nothing, at a distance of %2 %.</source>
        <translation>%1 % лучей никуда не попало при длине %2 %.</translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>Показать где</translation>
    </message>
    <message>
        <source>Show Misses</source>
        <translation>Показ промахов</translation>
    </message>
    <message>
        <source>The top layer is red where nothing was found, and amber where the nearest point was taken.</source>
        <translation>Верхний слой красный там, где ничего не найдено, и янтарный там, где взята ближайшая точка.</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Удалить его</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Удалить слой</translation>
    </message>
</context>
<context>
    <name>TransformGizmo</name>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>A size of 1 fits the model, and a position of 0 is its middle.</source>
        <translation>Размер 1 соответствует модели, а положение 0 — её середине.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Drag an arrow or the dot to move, a ring to turn (Ctrl: in steps), a square or the outer circle to scale</source>
        <translation>Тяните стрелку или точку для сдвига, кольцо для поворота (Ctrl: с шагом), квадрат или внешний круг для масштаба</translation>
    </message>
</context>
<context>
    <name>Unwrap</name>
    <message>
        <source>The mesh unwraps into %1 pieces, too many for a texture %2 texels wide. Choose a larger texture.</source>
        <translation>В развёртке слишком много островов (%1) для текстуры шириной %2 текс. Выберите текстуру побольше.</translation>
    </message>
</context>
<context>
    <name>Unwrapper</name>
    <message>
        <source>Unwrapping…</source>
        <translation>Создание развёртки…</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>Развернуть</translation>
    </message>
    <message>
        <source>Lays the model out in new UVs. Its textures and your paint carry over, and photo layers are baked again.</source>
        <translation>Создаёт для модели новые UV. Её текстуры и ваша краска переносятся, а слои фото запекаются заново.</translation>
    </message>
    <message>
        <source>Keep the detail</source>
        <translation>Сохранить детализацию</translation>
    </message>
    <message>
        <source>Texture size</source>
        <translation>Размер текстуры</translation>
    </message>
    <message>
        <source>Only the parts that have no UVs</source>
        <translation>Только части без UV</translation>
    </message>
    <message>
        <source>Merge the texture sets into one</source>
        <translation>Объединить наборы текстур в один</translation>
    </message>
    <message>
        <source>The model has new UVs. Exporting writes it with them.</source>
        <translation>У модели новые UV. При экспорте она будет записана с ними.</translation>
    </message>
    <message>
        <source>The model has no UVs. Unwrapping…</source>
        <translation>У модели нет UV. Создание развёртки…</translation>
    </message>
    <message>
        <source>Baking vertex colours…</source>
        <translation>Запекание цветов вершин…</translation>
    </message>
    <message>
        <source>The model had no UVs, so it was unwrapped.</source>
        <translation>У модели не было UV, поэтому создана развёртка.</translation>
    </message>
    <message>
        <source>Unwrap…</source>
        <translation>Развернуть…</translation>
    </message>
    <message>
        <source>Makes new UVs, and can merge a scan&apos;s many textures into one.</source>
        <translation>Создаёт новые UV и может объединить множество текстур скана в одну.</translation>
    </message>
    <message>
        <source>That part had no UVs, so it was unwrapped. It takes paint now.</source>
        <translation>У этой части не было UV, поэтому создана развёртка. Теперь на ней можно рисовать.</translation>
    </message>
</context>
<context>
    <name>UprightCommands</name>
    <message>
        <source>Set Upright</source>
        <translation>Выравнивание модели</translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation>Вертикальная ось</translation>
    </message>
    <message>
        <source>Level on Three Points</source>
        <translation>Выровнять по трём точкам</translation>
    </message>
    <message>
        <source>Turns a tilted scan upright. Exports keep the file&apos;s own coordinates.</source>
        <translation>Ставит наклонённый скан вертикально. При экспорте сохраняются исходные координаты файла.</translation>
    </message>
    <message>
        <source>Level by the Photos</source>
        <translation>Выровнять по фото</translation>
    </message>
</context>
<context>
    <name>UvOverlay</name>
    <message>
        <source>No UVs yet. Choose Model &gt; Unwrap, or just paint.</source>
        <translation>UV пока нет. Выберите «Модель &gt; Развернуть» или просто начните рисовать.</translation>
    </message>
    <message>
        <source>No UVs overlap</source>
        <translation>UV не перекрываются</translation>
    </message>
    <message>
        <source>Red: overlapping UVs</source>
        <translation>Красное: перекрытия UV</translation>
    </message>
    <message>
        <source>every face has UV area</source>
        <translation>у всех граней есть площадь в UV</translation>
    </message>
    <message>
        <source>yellow: faces without UV area</source>
        <translation>жёлтое: грани без площади в UV</translation>
    </message>
</context>
<context>
    <name>UvView</name>
    <message>
        <source>UV View Beside</source>
        <translation>Вид UV рядом</translation>
    </message>
    <message>
        <source>UV View Alone</source>
        <translation>Только вид UV</translation>
    </message>
    <message>
        <source>UV View</source>
        <translation>Вид UV</translation>
    </message>
    <message>
        <source>UV Wireframe</source>
        <translation>Каркас UV</translation>
    </message>
    <message>
        <source>Highlight UV Faults</source>
        <translation>Подсветить ошибки UV</translation>
    </message>
    <message>
        <source>Marks overlapping UVs, and faces without area in UV.</source>
        <translation>Отмечает перекрытия UV и грани без площади в UV.</translation>
    </message>
    <message>
        <source>The texture set to show</source>
        <translation>Какой набор текстур показывать</translation>
    </message>
    <message>
        <source>Checking the UVs</source>
        <translation>Проверка UV</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Orbit</source>
        <translation>Вращение</translation>
    </message>
    <message>
        <source>Frame the Model</source>
        <translation>Показать модель целиком</translation>
    </message>
    <message>
        <source>Look From</source>
        <translation>Ракурс</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Сзади</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Ортогональный вид</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>С освещением</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Без освещения</translation>
    </message>
    <message>
        <source>The texture&apos;s own colours, without lighting.</source>
        <translation>Собственные цвета текстуры, без освещения.</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Каркас</translation>
    </message>
    <message>
        <source>Next Channel</source>
        <translation>Следующий канал</translation>
    </message>
    <message>
        <source>One Channel</source>
        <translation>Один канал</translation>
    </message>
    <message>
        <source>Shows one channel alone, without lighting.</source>
        <translation>Показывает только один канал, без освещения.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Step Inside</source>
        <translation>Войти внутрь</translation>
    </message>
    <message>
        <source>Stands in the middle of a room, with a wide view.</source>
        <translation>Ставит камеру в середину комнаты с широким углом обзора.</translation>
    </message>
    <message>
        <source>Hold the right button to look around. The arrow keys walk.</source>
        <translation>Удерживайте правую кнопку, чтобы осмотреться. Клавиши со стрелками — шаг.</translation>
    </message>
</context>
<context>
    <name>ViewPanel</name>
    <message>
        <source>Field of view</source>
        <translation>Угол обзора</translation>
    </message>
    <message>
        <source>The view&apos;s angle from top to bottom. Widen it inside a room.</source>
        <translation>Угол вида по вертикали. Внутри помещения увеличьте его.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Разрез</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>Срезать</translation>
    </message>
    <message>
        <source>Opens the model up, for the eye and for the brush.</source>
        <translation>Вскрывает модель и для взгляда, и для кисти.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Сзади</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Near side</source>
        <translation>Ближнюю сторону</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Закладки</translation>
    </message>
    <message>
        <source>Keep views here to come back to.</source>
        <translation>Сохраняйте здесь виды, чтобы к ним возвращаться.</translation>
    </message>
    <message>
        <source>Bookmark This View</source>
        <translation>Добавить вид в закладки</translation>
    </message>
    <message>
        <source>Delete Bookmark</source>
        <translation>Удалить закладку</translation>
    </message>
    <message>
        <source>Rename Bookmark</source>
        <translation>Переименование закладки</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Добавление закладки</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Вид %1</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
</context>
<context>
    <name>spolvero::AxisGizmo</name>
    <message>
        <source>Click an axis to look from that side</source>
        <translation>Щёлкните ось, чтобы посмотреть с этой стороны</translation>
    </message>
</context>
<context>
    <name>spolvero::BrushTool</name>
    <message>
        <source>Drag: paint   ·   Ctrl+click: pick a colour</source>
        <translation>Тянуть: рисовать   ·   Ctrl+щелчок: взять цвет</translation>
    </message>
    <message>
        <source>Drag: erase from the active layer</source>
        <translation>Тянуть: стереть с активного слоя</translation>
    </message>
    <message>
        <source>Drag: hide the active layer   ·   Ctrl+drag: show it again</source>
        <translation>Тянуть: скрыть активный слой   ·   Ctrl+тянуть: вернуть</translation>
    </message>
    <message>
        <source>%1   ·   Shift+click: line   ·   Ctrl+right drag: size   ·   Alt+drag or middle button: orbit, with Shift: pan   ·   Wheel: zoom</source>
        <translation>%1   ·   Shift+щелчок: линия   ·   Ctrl+ПКМ: размер   ·   Alt+тянуть или средняя кнопка: вращение, с Shift: сдвиг   ·   Колесо: масштаб</translation>
    </message>
    <message>
        <source>Paint Mask</source>
        <translation>Рисование по маске</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Рисование</translation>
    </message>
</context>
<context>
    <name>spolvero::CameraImportDialog</name>
    <message>
        <source>Import Cameras</source>
        <translation>Импорт камер</translation>
    </message>
    <message>
        <source>A camera file, or a COLMAP folder</source>
        <translation>Файл камер или папка COLMAP</translation>
    </message>
    <message>
        <source>The folder that holds the photos</source>
        <translation>Папка с фото</translation>
    </message>
    <message>
        <source>Choose the cameras that your photogrammetry program solved for this model. Their photos are blended onto it as one layer.</source>
        <translation>Выберите камеры, которые рассчитала для этой модели программа фотограмметрии. Их фото будут сведены на ней в один слой.</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Камеры</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Camera File</source>
        <translation>Файл камер</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Папка…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
</context>
<context>
    <name>spolvero::CameraViews</name>
    <message>
        <source>Look Through the Camera</source>
        <translation>Вид из камеры</translation>
    </message>
    <message>
        <source>Shows the model as the selected photo&apos;s camera saw it, with the photo on top.</source>
        <translation>Показывает модель так, как её видела камера выбранного фото, с фото поверх.</translation>
    </message>
    <message>
        <source>Show the Cameras</source>
        <translation>Показывать камеры</translation>
    </message>
    <message>
        <source>Through %1   ·   Escape or orbit to leave</source>
        <translation>Вид из %1   ·   Выход: Esc или вращение</translation>
    </message>
</context>
<context>
    <name>spolvero::ColourPicker</name>
    <message>
        <source>Colour in hexadecimal</source>
        <translation>Шестнадцатеричный код цвета</translation>
    </message>
</context>
<context>
    <name>spolvero::Commands</name>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>В&amp;ыделение</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Модель</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Слой</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>Фо&amp;то</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>С&amp;цена</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Окно</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Справ&amp;ка</translation>
    </message>
</context>
<context>
    <name>spolvero::CurveEditor</name>
    <message>
        <source>Click to add a point. Right-click one to remove it.</source>
        <translation>Щелчок добавляет точку, щелчок правой кнопкой удаляет.</translation>
    </message>
    <message>
        <source>%1% → %2%</source>
        <translation>%1% → %2%</translation>
    </message>
</context>
<context>
    <name>spolvero::Editor</name>
    <message>
        <source>Paint %1</source>
        <translation>Рисунок %1</translation>
    </message>
</context>
<context>
    <name>spolvero::ExportDialog</name>
    <message>
        <source>Textures: PNG</source>
        <translation>Текстуры: PNG</translation>
    </message>
    <message>
        <source>Textures: JPEG</source>
        <translation>Текстуры: JPEG</translation>
    </message>
    <message>
        <source>Textures: TIFF</source>
        <translation>Текстуры: TIFF</translation>
    </message>
    <message>
        <source>Textures: Targa</source>
        <translation>Текстуры: Targa</translation>
    </message>
    <message>
        <source>Textures: OpenEXR</source>
        <translation>Текстуры: OpenEXR</translation>
    </message>
    <message>
        <source>Model with textures: GLB</source>
        <translation>Модель с текстурами: GLB</translation>
    </message>
    <message>
        <source>Model with textures: glTF</source>
        <translation>Модель с текстурами: glTF</translation>
    </message>
    <message>
        <source>Model with textures: OBJ</source>
        <translation>Модель с текстурами: OBJ</translation>
    </message>
    <message>
        <source>Layers: OpenRaster</source>
        <translation>Слои: OpenRaster</translation>
    </message>
    <message>
        <source>UV layout: PNG</source>
        <translation>Схема UV: PNG</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>What to write.</source>
        <translation>Что записать.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Пресет</translation>
    </message>
    <message>
        <source>How the channels are packed into textures.</source>
        <translation>Как каналы упаковываются в текстуры.</translation>
    </message>
    <message>
        <source>A texture for each channel</source>
        <translation>По текстуре на канал</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>Export Preset</source>
        <translation>Пресет экспорта</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Пресеты</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Texels a side. Type any number, or 0 to keep the size.</source>
        <translation>Текселей по стороне. Введите любое число или 0, чтобы не менять размер.</translation>
    </message>
    <message>
        <source>As painted</source>
        <translation>Как в проекте</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Разрядность</translation>
    </message>
    <message>
        <source>Automatic follows the model&apos;s own textures, and gives height 16 bits.</source>
        <translation>«Автоматически» следует текстурам самой модели, а высоте даёт 16 бит.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>8 bits</source>
        <translation>8 бит</translation>
    </message>
    <message>
        <source>16 bits</source>
        <translation>16 бит</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>How many texels the islands&apos; colours reach into the gutter, so that no seam shows.</source>
        <translation>На сколько текселей цвета островов заходят в промежутки между ними, чтобы не было видно швов.</translation>
    </message>
    <message>
        <source>The whole gutter</source>
        <translation>На весь промежуток</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>The UDIM tiles to write.</source>
        <translation>Какие UDIM-тайлы записать.</translation>
    </message>
    <message>
        <source>All, or a list such as 1001,1003-1005</source>
        <translation>Все или список, например 1001,1003-1005</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Имена</translation>
    </message>
    <message>
        <source>{name} is the file&apos;s name, {set} the texture set, {map} the kind of texture and {udim} the tile.</source>
        <translation>{name} — имя файла, {set} — набор текстур, {map} — тип текстуры, {udim} — тайл.</translation>
    </message>
    <message>
        <source>Automatic, or a pattern such as T_{set}_{map}.{udim}</source>
        <translation>Авто или шаблон вида T_{set}_{map}.{udim}</translation>
    </message>
    <message>
        <source>Tiles are UDIM numbers, such as 1001,1003-1005.</source>
        <translation>Тайлы задаются номерами UDIM, например 1001,1003-1005.</translation>
    </message>
    <message>
        <source>Choose a file name in a folder that exists.</source>
        <translation>Выберите имя файла в существующей папке.</translation>
    </message>
    <message>
        <source>%1 (replaces an original file)</source>
        <translation>%1 (заменит исходный файл)</translation>
    </message>
    <message>
        <source>%1 (replaces a file)</source>
        <translation>%1 (заменит файл)</translation>
    </message>
    <message>
        <source>Files to write: %1</source>
        <translation>Будет записано файлов: %1</translation>
    </message>
</context>
<context>
    <name>spolvero::JobDisplay</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>spolvero::Jobs</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Не хватает памяти.</translation>
    </message>
</context>
<context>
    <name>spolvero::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>No layers yet. Paint on the model, or drop a photo on it.</source>
        <translation>Слоёв пока нет. Начните рисовать на модели или перетащите на неё фото.</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Переименовать слой</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>Показать слой</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>Скрыть слой</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>Разблокировать слой</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Перемещение слоя</translation>
    </message>
    <message>
        <source>Click to paint the mask: white shows, black hides. Shift-click switches it off, and Alt-click shows it alone.</source>
        <translation>Щёлкните, чтобы рисовать по маске: белое показывает, чёрное скрывает. Shift+щелчок выключает её, Alt+щелчок показывает только её.</translation>
    </message>
    <message>
        <source>Click to unlock.</source>
        <translation>Щёлкните, чтобы разблокировать.</translation>
    </message>
    <message>
        <source>Its group is locked.</source>
        <translation>Его группа заблокирована.</translation>
    </message>
    <message>
        <source>Transparency is locked.</source>
        <translation>Прозрачность заблокирована.</translation>
    </message>
</context>
<context>
    <name>spolvero::LensDialog</name>
    <message>
        <source>Ordinary</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Straight lines stay straight. A rough angle will do: aligning by points refines it.</source>
        <translation>Прямые остаются прямыми. Хватит примерного угла: совмещение по точкам его уточнит.</translation>
    </message>
    <message>
        <source>Fisheye</source>
        <translation>Рыбий глаз</translation>
    </message>
    <message>
        <source>Equidistant, the best guess for an unknown fisheye. A dark rim is found and left out.</source>
        <translation>Эквидистантный: лучший выбор для неизвестного «рыбьего глаза». Тёмная кайма определяется и исключается.</translation>
    </message>
    <message>
        <source>Fisheye, equisolid</source>
        <translation>Рыбий глаз, равновеликий</translation>
    </message>
    <message>
        <source>Keeps areas, and squeezes the edge of the picture.</source>
        <translation>Сохраняет площади и сжимает края кадра.</translation>
    </message>
    <message>
        <source>Fisheye, stereographic</source>
        <translation>Рыбий глаз, стереографический</translation>
    </message>
    <message>
        <source>Keeps shapes, and stretches the edge of the picture.</source>
        <translation>Сохраняет формы и растягивает края кадра.</translation>
    </message>
    <message>
        <source>Panorama</source>
        <translation>Панорама</translation>
    </message>
    <message>
        <source>Equirectangular: all the way round, with the horizon across the middle.</source>
        <translation>Эквидистантная: полный круг, горизонт посередине.</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Ортогональный</translation>
    </message>
    <message>
        <source>No perspective, as in a plan or an orthophoto.</source>
        <translation>Без перспективы, как на плане или ортофото.</translation>
    </message>
    <message>
        <source>Calibration file</source>
        <translation>Файл калибровки</translation>
    </message>
    <message>
        <source>From OpenCV, OCamCalib or Kalibr, or the lens of any camera file.</source>
        <translation>Из OpenCV, OCamCalib или Kalibr либо объектив из любого файла камер.</translation>
    </message>
    <message>
        <source>ST-map or direction table</source>
        <translation>ST-карта или таблица направлений</translation>
    </message>
    <message>
        <source>An image with 16-bit or float samples. It is kept in the project.</source>
        <translation>Изображение с 16-битными или вещественными значениями. Хранится в проекте.</translation>
    </message>
    <message>
        <source>Plug-in</source>
        <translation>Плагин</translation>
    </message>
    <message>
        <source>A shared library that computes the lens. It is a program: choose only one that you trust.</source>
        <translation>Динамическая библиотека, рассчитывающая объектив. Это программа: выбирайте только ту, которой доверяете.</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Объектив</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>The angle that the photo spans from side to side.</source>
        <translation>Угол, который фото охватывает от края до края.</translation>
    </message>
    <message>
        <source>Photo&apos;s width</source>
        <translation>Охват фото</translation>
    </message>
    <message>
        <source>As a share of the model&apos;s size.</source>
        <translation>В долях размера модели.</translation>
    </message>
    <message>
        <source>For all of the layer&apos;s photos</source>
        <translation>Для всех фото слоя</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>Plug-ins</source>
        <translation>Плагины</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Calibrations</source>
        <translation>Калибровки</translation>
    </message>
    <message>
        <source>The image holds</source>
        <translation>В изображении</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Направления</translation>
    </message>
    <message>
        <source>An ST-map that undistorts</source>
        <translation>ST-карта, убирающая дисторсию</translation>
    </message>
    <message>
        <source>An ST-map that redistorts</source>
        <translation>ST-карта, возвращающая дисторсию</translation>
    </message>
    <message>
        <source>Undistorted width</source>
        <translation>Охват без дисторсии</translation>
    </message>
    <message>
        <source>The angle that the undistorted view spans from side to side.</source>
        <translation>Угол, который вид без дисторсии охватывает от края до края.</translation>
    </message>
</context>
<context>
    <name>spolvero::MainWindow</name>
    <message>
        <source>there is no such file.</source>
        <translation>такого файла нет.</translation>
    </message>
    <message>
        <source>this is not a model, a photo or a camera file that Spolvero can read.</source>
        <translation>это не модель, не фото и не файл камер, которые может прочитать Spolvero.</translation>
    </message>
    <message>
        <source>open a model first, and then add photos and cameras to it.</source>
        <translation>сначала откройте модель, а затем добавляйте к ней фото и камеры.</translation>
    </message>
    <message>
        <source>Drop one file at a time. For many photos, drop their camera file.</source>
        <translation>Перетаскивайте файлы по одному. Если фото много, перетащите их файл камер.</translation>
    </message>
</context>
<context>
    <name>spolvero::NoticeBoard</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>Показать все (%1)</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Уведомления</translation>
    </message>
</context>
<context>
    <name>spolvero::PairCanvas</name>
    <message>
        <source>Reading the photo…</source>
        <translation>Чтение фото…</translation>
    </message>
</context>
<context>
    <name>spolvero::PhotoList</name>
    <message>
        <source>Switch Photo On</source>
        <translation>Включение фото</translation>
    </message>
    <message>
        <source>Switch Photo Off</source>
        <translation>Выключение фото</translation>
    </message>
</context>
<context>
    <name>spolvero::PhotoMaskDialog</name>
    <message>
        <source>Mask %1</source>
        <translation>Маска: %1</translation>
    </message>
    <message>
        <source>Paint over what must not land on the model, such as a tree or a passer-by. Hold Ctrl, or use the right button, to bring it back. The wheel zooms and the middle button pans.</source>
        <translation>Закрасьте то, что не должно попасть на модель, например дерево или прохожего. Чтобы вернуть закрашенное, рисуйте с Ctrl или правой кнопкой. Колесо меняет масштаб, средняя кнопка сдвигает.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Жёсткость</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Маска</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Инвертировать</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Discard the changes to this mask?</source>
        <translation>Отказаться от изменений этой маски?</translation>
    </message>
    <message>
        <source>They cannot be brought back.</source>
        <translation>Вернуть их будет нельзя.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
</context>
<context>
    <name>spolvero::PlacingTool</name>
    <message>
        <source>Drag: move   ·   Handles: scale   ·   Knob: turn   ·   Enter: apply   ·   Escape: cancel</source>
        <translation>Тянуть: сдвиг   ·   Маркеры: масштаб   ·   Ручка: поворот   ·   Enter: применить   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Отразить</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>spolvero::Toolbox</name>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Инструмент</translation>
    </message>
</context>
<context>
    <name>spolvero::WelcomeView</name>
    <message>
        <source>Project photos onto 3D models, paint on them, and export the textures.</source>
        <translation>Проецируйте фото на 3D-модели, рисуйте на них и экспортируйте текстуры.</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Открыть модель</translation>
    </message>
    <message>
        <source>OBJ, PLY, glTF, FBX, DAE or STL. You can also drop it on this window.</source>
        <translation>OBJ, PLY, glTF, FBX, DAE или STL. Файл можно и перетащить в это окно.</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Попробовать пример</translation>
    </message>
    <message>
        <source>A scan with its photos and cameras, textured in a few seconds.</source>
        <translation>Скан с фото и камерами: текстура будет готова за несколько секунд.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
</context>
</TS>

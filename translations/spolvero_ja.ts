<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>AlignTool</name>
    <message>
        <source>Click a feature on the photo and the same one on the model. Spread the pairs widely.</source>
        <translation>写真上の特徴点と、モデル上の同じ点をクリックします。ペアは広い範囲に散らしてください。</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>ポイントを移動</translation>
    </message>
    <message>
        <source>Click: mark a point   ·   Drag a point: move it   ·   Ctrl+click: remove its pair   ·   Wheel: zoom   ·   Drag the photo: pan   ·   Alt+drag: turn the model   ·   Enter: done</source>
        <translation>クリック: ポイントを指定   ·   ポイントをドラッグ: 移動   ·   Ctrl+クリック: ペアを削除   ·   ホイール: ズーム   ·   写真をドラッグ: パン   ·   Alt+ドラッグ: モデルを回転   ·   Enter: 完了</translation>
    </message>
    <message>
        <source>Now click it on the model</source>
        <translation>次にモデル上の同じ点をクリック</translation>
    </message>
    <message>
        <source>Align Photo</source>
        <translation>写真の位置合わせ</translation>
    </message>
    <message>
        <source>Remove Pair</source>
        <translation>ペアを削除</translation>
    </message>
    <message>
        <source>Find the focal length</source>
        <translation>焦点距離を推定</translation>
    </message>
    <message>
        <source>Takes five pairs or more.</source>
        <translation>5組以上のペアが必要です。</translation>
    </message>
    <message>
        <source>Find the distortion</source>
        <translation>歪みを推定</translation>
    </message>
    <message>
        <source>Takes seven pairs or more, and is kept only if they show it.</source>
        <translation>7組以上のペアが必要です。歪みが確認できた場合にのみ適用されます。</translation>
    </message>
    <message>
        <source>Move all of the layer&apos;s cameras</source>
        <translation>レイヤーの全カメラを移動</translation>
    </message>
    <message>
        <source>Fits the cameras to the model as one. Mark four pairs on one photo, then select a photo taken from elsewhere and mark one or two more.</source>
        <translation>すべてのカメラをまとめてモデルに合わせます。1枚の写真でペアを4組指定してから、別の位置で撮影した写真を選び、さらに1～2組指定してください。</translation>
    </message>
    <message>
        <source>The photo&apos;s warp pins were removed, since its camera has changed.</source>
        <translation>カメラが変わったため、写真のワープピンを削除しました。</translation>
    </message>
    <message>
        <source>Add Point Pair</source>
        <translation>ペアを追加</translation>
    </message>
    <message>
        <source>Remove Point Pair</source>
        <translation>ペアを削除</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Pair %1	%2, left out</source>
        <translation>ペア %1	%2（除外）</translation>
    </message>
    <message>
        <source>Pair %1	%2</source>
        <translation>ペア %1	%2</translation>
    </message>
    <message>
        <source>Now click it on the photo</source>
        <translation>次に写真上の同じ点をクリック</translation>
    </message>
    <message>
        <source>Align by Points</source>
        <translation>ポイントで位置合わせ</translation>
    </message>
    <message>
        <source>Finds the photo&apos;s camera from features that you mark on photo and model.</source>
        <translation>写真とモデルに指定した特徴点から、写真のカメラを推定します。</translation>
    </message>
    <message>
        <source>Fit the Cameras to the Model</source>
        <translation>カメラをモデルに合わせる</translation>
    </message>
    <message>
        <source>Moves, turns and scales all of the layer&apos;s cameras as one, from a few pairs of points.</source>
        <translation>数組のペアをもとに、レイヤーの全カメラをまとめて移動、回転、拡大縮小します。</translation>
    </message>
    <message>
        <source>Fit Them by Points</source>
        <translation>ポイントで合わせる</translation>
    </message>
</context>
<context>
    <name>Alignment</name>
    <message>
        <source>Mark four pairs on one photo, then one or two on a photo taken from elsewhere.</source>
        <translation>1枚の写真でペアを4組指定してから、別の位置で撮影した写真で1～2組指定してください。</translation>
    </message>
    <message>
        <source>The scale is unchanged. To find it, mark a pair on a photo taken from elsewhere.</source>
        <translation>スケールは変わっていません。推定するには、別の位置で撮影した写真でペアを指定してください。</translation>
    </message>
    <message>
        <source>Pairs so far: %1. Finding the camera takes four pairs.</source>
        <translation>現在のペア: %1組。カメラの推定には4組必要です。</translation>
    </message>
    <message>
        <source>Several pairs mark the same spot on the model. Mark four different spots.</source>
        <translation>複数のペアがモデル上の同じ場所を指しています。異なる4か所を指定してください。</translation>
    </message>
    <message>
        <source>The points are bunched together on the photo. Spread them out.</source>
        <translation>写真上のポイントが密集しています。もっと散らしてください。</translation>
    </message>
    <message>
        <source>Several pairs mark the same spot on the photo. Mark four different spots.</source>
        <translation>複数のペアが写真上の同じ場所を指しています。異なる4か所を指定してください。</translation>
    </message>
    <message>
        <source>The points lie along one line on the model, and the camera could be anywhere around it. Add a pair away from that line.</source>
        <translation>ポイントがモデル上で一直線に並んでいるため、カメラの位置が定まりません。その線から離れた場所にペアを追加してください。</translation>
    </message>
    <message>
        <source>The points lie along one line on the photo. Add a pair away from that line.</source>
        <translation>ポイントが写真上で一直線に並んでいます。その線から離れた場所にペアを追加してください。</translation>
    </message>
    <message>
        <source>No camera with this lens sees the points like that. Check the kind of lens, and that each pair marks one feature.</source>
        <translation>このレンズでは、ポイントがそのように見えるカメラはありません。レンズの種類と、各ペアが同じ特徴点を指していることを確認してください。</translation>
    </message>
    <message>
        <source>The points lie in one plane, which says little about the focal length. Add a pair in front of it or behind it.</source>
        <translation>ポイントが同一平面上にあるため、焦点距離を正しく推定できません。その手前か奥にペアを追加してください。</translation>
    </message>
    <message>
        <source>The fit is loose. Zoom in and move the points with large errors, add pairs, or check the lens.</source>
        <translation>精度が不十分です。ズームインして誤差の大きいポイントを動かすか、ペアを追加するか、レンズを確認してください。</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>There is not enough memory for that. Your work is still open: save it, and close other programs or use smaller textures.</source>
        <translation>メモリが不足しています。作業内容は開いたままです。保存してから、他のプログラムを終了するか、テクスチャを小さくしてください。</translation>
    </message>
    <message>
        <source>Spolvero needs OpenGL 4.1, which this display does not offer. Update the graphics driver, or install Mesa and set LIBGL_ALWAYS_SOFTWARE=1 to work without a GPU.</source>
        <translation>Spolvero には OpenGL 4.1 が必要ですが、このディスプレイでは使用できません。グラフィックスドライバーを更新してください。GPU なしで使うには、Mesa をインストールして LIBGL_ALWAYS_SOFTWARE=1 を設定してください。</translation>
    </message>
</context>
<context>
    <name>ArtworkChoice</name>
    <message>
        <source>Choose Image…</source>
        <translation>画像を選択…</translation>
    </message>
    <message>
        <source>No image yet.</source>
        <translation>画像がありません。</translation>
    </message>
    <message>
        <source>Paints</source>
        <translation>塗る色</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>画像を選択</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Opening the image…</source>
        <translation>画像を開いています…</translation>
    </message>
    <message>
        <source>Click to choose an image</source>
        <translation>クリックして画像を選択</translation>
    </message>
    <message>
        <source>The image&apos;s own colours, or the brush&apos;s where the image is bright or dark.</source>
        <translation>画像本来の色で塗るか、画像の明部または暗部をブラシの色で塗ります。</translation>
    </message>
    <message>
        <source>Its colours</source>
        <translation>画像の色</translation>
    </message>
    <message>
        <source>Where bright</source>
        <translation>明部にブラシ色</translation>
    </message>
    <message>
        <source>Where dark</source>
        <translation>暗部にブラシ色</translation>
    </message>
</context>
<context>
    <name>BackFaces</name>
    <message>
        <source>Flip Faces</source>
        <translation>面を反転</translation>
    </message>
    <message>
        <source>Make Two-Sided</source>
        <translation>両面にする</translation>
    </message>
</context>
<context>
    <name>BakeFields</name>
    <message>
        <source>Reach of the shade</source>
        <translation>遮蔽の距離</translation>
    </message>
    <message>
        <source>Surface that is farther away casts no shade. A share of the model&apos;s size.</source>
        <translation>これより遠い面は陰を落としません。モデルのサイズに対する割合です。</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>ドラフト</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>高品質</translation>
    </message>
</context>
<context>
    <name>Baker</name>
    <message>
        <source>Bake Again</source>
        <translation>再ベイク</translation>
    </message>
    <message>
        <source>Reads linked photos again, as after changing them in another program.</source>
        <translation>他のプログラムで変更した後などに、リンクされた写真を読み込み直します。</translation>
    </message>
    <message>
        <source>Baking %1…</source>
        <translation>%1 をベイクしています…</translation>
    </message>
    <message>
        <source>Nothing landed: the projection met only back faces.</source>
        <translation>何も投影されませんでした。裏面にしか当たっていません。</translation>
    </message>
    <message>
        <source>Baking “%1” was cancelled, so the layer is out of date.</source>
        <translation>「%1」のベイクがキャンセルされたため、レイヤーは最新ではありません。</translation>
    </message>
    <message>
        <source>“%1” could not be baked. %2</source>
        <translation>「%1」をベイクできませんでした。%2</translation>
    </message>
</context>
<context>
    <name>BlendFields</name>
    <message>
        <source>Change Blending</source>
        <translation>ブレンドを変更</translation>
    </message>
    <message>
        <source>Folder of Mask Images</source>
        <translation>マスク画像のフォルダー</translation>
    </message>
    <message>
        <source>Finding the masks…</source>
        <translation>マスクを検索しています…</translation>
    </message>
    <message>
        <source>Load Masks</source>
        <translation>マスクを読み込み</translation>
    </message>
    <message>
        <source>Pick a Grey Card</source>
        <translation>グレーカードを指定</translation>
    </message>
    <message>
        <source>Sets the whole layer&apos;s white balance from a place that should be neutral.</source>
        <translation>無彩色であるべき場所をもとに、レイヤー全体のホワイトバランスを設定します。</translation>
    </message>
    <message>
        <source>Grey Card</source>
        <translation>グレーカード</translation>
    </message>
    <message>
        <source>Forget the Grey Card</source>
        <translation>グレーカードを解除</translation>
    </message>
    <message>
        <source>Load Mask Images…</source>
        <translation>マスク画像を読み込み…</translation>
    </message>
    <message>
        <source>Takes a mask for each photo of the layer from a folder. Black leaves out.</source>
        <translation>レイヤーの各写真のマスクをフォルダーから読み込みます。黒い部分は除外されます。</translation>
    </message>
    <message>
        <source>Match exposure and colour</source>
        <translation>露光量と色を合わせる</translation>
    </message>
    <message>
        <source>Evens out brightness and white balance between the photos.</source>
        <translation>写真間の明るさとホワイトバランスをそろえます。</translation>
    </message>
    <message>
        <source>Match to the selected photo</source>
        <translation>選択中の写真に合わせる</translation>
    </message>
    <message>
        <source>Otherwise the photos meet at their mean.</source>
        <translation>オフの場合は、写真全体の平均に合わせます。</translation>
    </message>
    <message>
        <source>Leave out passers-by</source>
        <translation>通行人などを除去</translation>
    </message>
    <message>
        <source>Rejects what only a minority of the photos show, such as people, foliage and glare.</source>
        <translation>人物、枝葉、映り込みなど、少数の写真にしか写っていないものを除外します。</translation>
    </message>
    <message>
        <source>Fill unseen surface</source>
        <translation>写っていない面を補完</translation>
    </message>
    <message>
        <source>Colours what no photo sees from its surroundings.</source>
        <translation>どの写真にも写っていない部分を、周囲の色で埋めます。</translation>
    </message>
</context>
<context>
    <name>BlurBrush</name>
    <message>
        <source>Blur</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>Drag: blur   ·   Ctrl+right drag: size</source>
        <translation>ドラッグ: ぼかし   ·   Ctrl+右ドラッグ: サイズ</translation>
    </message>
    <message>
        <source>How far one stroke spreads colour, on the screen.</source>
        <translation>1回のストロークで色が広がる、画面上の距離です。</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
</context>
<context>
    <name>Brush</name>
    <message>
        <source>Basic</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>ハード</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>ソフト</translation>
    </message>
    <message>
        <source>Airbrush</source>
        <translation>エアブラシ</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Calligraphy</source>
        <translation>カリグラフィ</translation>
    </message>
    <message>
        <source>Chalk</source>
        <translation>チョーク</translation>
    </message>
    <message>
        <source>Dry Brush</source>
        <translation>ドライブラシ</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>スポンジ</translation>
    </message>
    <message>
        <source>Spatter</source>
        <translation>スパッタ</translation>
    </message>
    <message>
        <source>Grunge</source>
        <translation>グランジ</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>煙</translation>
    </message>
    <message>
        <source>Scratches</source>
        <translation>スクラッチ</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>ステッチ</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>ドット</translation>
    </message>
    <message>
        <source>is blank, so as a tip it would paint nothing</source>
        <translation>空白のため、ブラシ先端にしても何も描画されません</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角形</translation>
    </message>
    <message>
        <source>Bristles</source>
        <translation>毛筆</translation>
    </message>
    <message>
        <source>Stitch</source>
        <translation>ステッチ</translation>
    </message>
</context>
<context>
    <name>BrushFields</name>
    <message>
        <source>Hardness</source>
        <translation>硬さ</translation>
    </message>
    <message>
        <source>How much of the round tip is solid.</source>
        <translation>円形のブラシ先端のうち、ぼかさない部分の割合です。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>The most that one stroke can cover.</source>
        <translation>1回のストロークで塗れる濃さの上限です。</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>What each pass lays down. Passes within a stroke build up.</source>
        <translation>1回なぞるごとに塗られる量です。同じストローク内で重ねると濃くなります。</translation>
    </message>
    <message>
        <source>Stabiliser</source>
        <translation>手ぶれ補正</translation>
    </message>
    <message>
        <source>The brush trails the pointer on a string of this length, which steadies a line.</source>
        <translation>この長さのひもで引かれるようにブラシがポインターを追い、線が安定します。</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Paint through</source>
        <translation>貫通してペイント</translation>
    </message>
    <message>
        <source>Reaches all surface under the brush: the far side too, and what is hidden behind.</source>
        <translation>反対側や背後に隠れた部分も含め、ブラシの下のすべての面に届きます。</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>ブラシ先端</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>ペン</translation>
    </message>
    <message>
        <source>Angle and visibility</source>
        <translation>角度と可視性</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>The brush&apos;s diameter on the screen.</source>
        <translation>画面上でのブラシの直径です。</translation>
    </message>
    <message>
        <source>The brush&apos;s diameter in the model&apos;s units.</source>
        <translation>モデルの単位でのブラシの直径です。</translation>
    </message>
    <message>
        <source> units</source>
        <translation> 単位</translation>
    </message>
    <message>
        <source>Size on</source>
        <translation>サイズ基準</translation>
    </message>
    <message>
        <source>On the model, the brush grows as you zoom in.</source>
        <translation>モデル基準では、ズームインするとブラシも大きくなります。</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>From dab to dab, as a share of the size. 0 draws an unbroken line.</source>
        <translation>描点の間隔を、サイズに対する割合で指定します。0 では切れ目のない線になります。</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>真円率</translation>
    </message>
    <message>
        <source>The tip&apos;s height over its width.</source>
        <translation>ブラシ先端の幅に対する高さの比率です。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Turns with</source>
        <translation>角度の追従</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The stroke</source>
        <translation>進行方向</translation>
    </message>
    <message>
        <source>The pen&apos;s tilt</source>
        <translation>ペンの傾き</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>How far a dab may stray, as a share of the size.</source>
        <translation>描点が散らばる距離を、サイズに対する割合で指定します。</translation>
    </message>
    <message>
        <source>Size jitter</source>
        <translation>サイズのジッター</translation>
    </message>
    <message>
        <source>Angle jitter</source>
        <translation>角度のジッター</translation>
    </message>
    <message>
        <source>Opacity jitter</source>
        <translation>不透明度のジッター</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Breaks the paint up, as paper does.</source>
        <translation>紙に描いたように、ペイントをかすれさせます。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>円形</translation>
    </message>
    <message>
        <source>From an Image…</source>
        <translation>画像から…</translation>
    </message>
    <message>
        <source>Choose an Image for the Tip</source>
        <translation>ブラシ先端の画像を選択</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Pressure sets size</source>
        <translation>筆圧でサイズを変更</translation>
    </message>
    <message>
        <source>Pressure sets opacity</source>
        <translation>筆圧で不透明度を変更</translation>
    </message>
    <message>
        <source>Pressure sets flow</source>
        <translation>筆圧で流量を変更</translation>
    </message>
    <message>
        <source>From a light touch at the left to full pressure at the right.</source>
        <translation>左端が軽いタッチ、右端が最大の筆圧です。</translation>
    </message>
    <message>
        <source>Tilt widens by</source>
        <translation>傾きによる拡大</translation>
    </message>
    <message>
        <source>How much the brush grows when the pen lies low.</source>
        <translation>ペンを寝かせたときにブラシが大きくなる量です。</translation>
    </message>
</context>
<context>
    <name>BrushLikeTool</name>
    <message>
        <source>Paint Mask</source>
        <translation>マスクをペイント</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
</context>
<context>
    <name>CameraImport</name>
    <message>
        <source>Going by the photos, the model is not upright.</source>
        <translation>写真から判断すると、モデルが直立していません。</translation>
    </message>
    <message>
        <source>Turn It Upright</source>
        <translation>直立させる</translation>
    </message>
    <message>
        <source>Reading the cameras…</source>
        <translation>カメラを読み込んでいます…</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>写真 %n 枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Cameras</source>
        <translation>カメラをインポート</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Import Cameras…</source>
        <translation>カメラをインポート…</translation>
    </message>
    <message>
        <source>Projects the photos of a scan from their calibrated cameras.</source>
        <translation>スキャンの写真を、キャリブレーション済みのカメラから投影します。</translation>
    </message>
</context>
<context>
    <name>Cameras</name>
    <message>
        <source>Only %1 of the %2 cameras look at the model. Was it moved, turned or scaled after they were solved?</source>
        <translation>%2 台のカメラのうち、モデルを向いているのは %1 台だけです。カメラの推定後にモデルを移動、回転、拡大縮小しませんでしたか？</translation>
    </message>
    <message>
        <source>The cameras miss the model: they are in Earth-centred coordinates, and the model is not.</source>
        <translation>カメラがモデルを捉えていません。カメラは地心座標ですが、モデルはそうではありません。</translation>
    </message>
    <message>
        <source>The cameras miss the model. It may have been moved, turned or scaled after they were solved.</source>
        <translation>カメラがモデルを捉えていません。カメラの推定後に、モデルが移動、回転、拡大縮小された可能性があります。</translation>
    </message>
    <message>
        <source>the pose of %1 is mirrored, sheared or not a number</source>
        <translation>%1 の姿勢が鏡像になっているか、せん断されているか、数値ではありません</translation>
    </message>
    <message>
        <source>names no photos, so the photo folder must hold one for each of its %1 cameras; it holds %2</source>
        <translation>写真の名前が記載されていないため、写真フォルダーには %1 台のカメラに1枚ずつ写真が必要ですが、%2 枚あります</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1、他 %2 件</translation>
    </message>
    <message>
        <source>describes a lens, but not where a camera stood. Choose it as the lens of a photo, and align that</source>
        <translation>レンズの情報はありますが、カメラの位置がありません。写真のレンズとして選択し、その写真を位置合わせしてください</translation>
    </message>
    <message>
        <source>holds no aligned camera</source>
        <translation>位置合わせ済みのカメラがありません</translation>
    </message>
    <message>
        <source>holds none of the cameras&apos; photos: %1</source>
        <translation>カメラの写真が1枚もありません: %1</translation>
    </message>
    <message>
        <source>Cameras that are not aligned were skipped: %1</source>
        <translation>位置合わせされていないカメラをスキップしました: %1</translation>
    </message>
    <message>
        <source>Cameras whose photos are missing were skipped: %1</source>
        <translation>写真が見つからないカメラをスキップしました: %1</translation>
    </message>
    <message>
        <source>lists %1 photos for %2 cameras</source>
        <translation>カメラ %2 台に対して、写真が %1 枚記載されています</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>holds neither COLMAP&apos;s cameras and images files nor XMP files</source>
        <translation>COLMAP の cameras・images ファイルも、XMP ファイルもありません</translation>
    </message>
    <message>
        <source>the lens model %1 is not supported</source>
        <translation>レンズモデル %1 には対応していません</translation>
    </message>
    <message>
        <source>holds no cameras in a known format</source>
        <translation>対応する形式のカメラがありません</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>ファイルまたはフォルダーが存在しません</translation>
    </message>
    <message>
        <source>does not say whether its four distortion coefficients are a fisheye&apos;s or an ordinary lens&apos;s</source>
        <translation>4つの歪み係数が魚眼レンズのものか通常のレンズのものか、記載されていません</translation>
    </message>
    <message>
        <source>the image &quot;%1&quot; needs a name and a listed camera; it has camera %2</source>
        <translation>画像「%1」には名前と、一覧にあるカメラが必要ですが、カメラ %2 が指定されています</translation>
    </message>
    <message>
        <source>%1 takes %2 parameters, not %3</source>
        <translation>%1 のパラメーターは %3 個ではなく %2 個必要です</translation>
    </message>
    <message>
        <source>is not an fSpy project of version 1</source>
        <translation>バージョン 1 の fSpy プロジェクトではありません</translation>
    </message>
    <message>
        <source>is nested more than %1 deep</source>
        <translation>入れ子が %1 階層を超えています</translation>
    </message>
    <message>
        <source>is not valid %1 at line %2: %3</source>
        <translation>%2 行目が正しい %1 ではありません: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>「%1」がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>「%1」が数値ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2 numbers, and has %3</source>
        <translation>「%1」には数値が %2 個必要ですが、%3 個あります</translation>
    </message>
    <message>
        <source>%1 x %2 is not the size of a photo</source>
        <translation>%1 x %2 は写真のサイズとして無効です</translation>
    </message>
    <message>
        <source>is not an OCamCalib result: line %1 does not hold a count and that many terms</source>
        <translation>OCamCalib の結果ではありません。%1 行目に、項数とその数だけの項がありません</translation>
    </message>
    <message>
        <source>could be %1 or %2; choose a photo folder that holds only one of them</source>
        <translation>%1 と %2 のどちらか判別できません。一方だけを含む写真フォルダーを選択してください</translation>
    </message>
    <message>
        <source>RealityScan&apos;s division lens model is not supported; align with a Brown model</source>
        <translation>RealityScan の Division レンズモデルには対応していません。Brown モデルでアライメントしてください</translation>
    </message>
    <message>
        <source>holds no calibrated lens</source>
        <translation>キャリブレーション済みのレンズがありません</translation>
    </message>
    <message>
        <source>name one of its %1 lenses, such as %2 or %3</source>
        <translation>%2 や %3 など、%1 個のレンズから1つを指定してください</translation>
    </message>
</context>
<context>
    <name>Channel</name>
    <message>
        <source>Base colour</source>
        <translation>ベースカラー</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>ラフネス</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>メタリック</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>ハイト</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ノーマル</translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation>発光</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>オクルージョン</translation>
    </message>
</context>
<context>
    <name>ChannelFields</name>
    <message>
        <source>%1: whether a stroke changes this channel.</source>
        <translation>%1: ストロークでこのチャンネルを変更するかどうか。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>ラフ</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>メタル</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>ハイト</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ノーマル</translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation>発光</translation>
    </message>
    <message>
        <source>AO</source>
        <translation>AO</translation>
    </message>
    <message>
        <source>Above zero raises, and below carves.</source>
        <translation>正の値で盛り上がり、負の値でへこみます。</translation>
    </message>
    <message>
        <source>Normal towards U</source>
        <translation>U 方向の法線</translation>
    </message>
    <message>
        <source>Normal towards V</source>
        <translation>V 方向の法線</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>What the view shows of the active layer within the selection.</source>
        <translation>アクティブレイヤーの選択範囲内を、ビューに見えるとおりにコピーします。</translation>
    </message>
    <message>
        <source>Copy All Layers</source>
        <translation>全レイヤーをコピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>A copy, or an image from another program.</source>
        <translation>コピーした内容や、他のプログラムの画像を貼り付けます。</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>変形</translation>
    </message>
    <message>
        <source>Moves, turns and scales the active layer&apos;s selected paint.</source>
        <translation>アクティブレイヤーの選択したペイントを移動、回転、拡大縮小します。</translation>
    </message>
    <message>
        <source>Drag the picture to move it, a handle to scale it, and the knob to turn it. Shift frees a corner and turns in steps.</source>
        <translation>画像のドラッグで移動、ハンドルで拡大縮小、ノブで回転します。Shift を押すと、角は自由に動き、回転は一定角度ずつになります。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>コピーしています…</translation>
    </message>
    <message>
        <source>The active layer has no paint in sight within the selection.</source>
        <translation>選択範囲の見えている部分に、アクティブレイヤーのペイントがありません。</translation>
    </message>
    <message>
        <source>Nothing of the selection is in sight.</source>
        <translation>選択範囲がビューに見えていません。</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>クリップボードに画像がありません。</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>貼り付けています…</translation>
    </message>
    <message>
        <source>Only paint layers and masks can be transformed. Copy and paste instead.</source>
        <translation>変形できるのはペイントレイヤーとマスクだけです。代わりにコピーして貼り付けてください。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copies the active layer&apos;s selected paint, and erases it.</source>
        <translation>アクティブなレイヤーの選択部分をコピーして消去します。</translation>
    </message>
    <message>
        <source>Only paint layers and masks can be cut. Copy instead.</source>
        <translation>切り取れるのはペイントレイヤーとマスクだけです。代わりにコピーしてください。</translation>
    </message>
</context>
<context>
    <name>CloneBrush</name>
    <message>
        <source>Heal</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Copies the detail of another place, in the tone of this one.</source>
        <translation>別の場所のディテールを、この場所の色調に合わせてコピーします。</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>クローン</translation>
    </message>
    <message>
        <source>Paints a copy of another place.</source>
        <translation>別の場所をコピーしてペイントします。</translation>
    </message>
    <message>
        <source>Ctrl+click: choose the source   ·   Drag: paint from it   ·   Ctrl+right drag: size</source>
        <translation>Ctrl+クリック: コピー元を指定   ·   ドラッグ: ペイント   ·   Ctrl+右ドラッグ: サイズ</translation>
    </message>
    <message>
        <source>Ctrl+click the model to choose the source.</source>
        <translation>モデルを Ctrl+クリックして、コピー元を指定します。</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>位置関係を維持</translation>
    </message>
    <message>
        <source>The source keeps its distance from stroke to stroke. Otherwise each stroke starts from it.</source>
        <translation>ストロークが変わってもコピー元との距離を保ちます。オフの場合は、毎回同じコピー元から始まります。</translation>
    </message>
    <message>
        <source>First Ctrl+click the place to copy from.</source>
        <translation>先にコピー元を Ctrl+クリックしてください。</translation>
    </message>
    <message>
        <source>The source is out of sight. Ctrl+click to choose another.</source>
        <translation>コピー元が見えていません。Ctrl+クリックで指定し直してください。</translation>
    </message>
    <message>
        <source>Each view has its own source. Ctrl+click in this one.</source>
        <translation>コピー元はビューごとに指定します。このビューで Ctrl+クリックしてください。</translation>
    </message>
</context>
<context>
    <name>ColourPanel</name>
    <message>
        <source>Swap Colours</source>
        <translation>色を入れ替え</translation>
    </message>
    <message>
        <source>Add a Swatch</source>
        <translation>スウォッチを追加</translation>
    </message>
    <message>
        <source>Keeps the brush&apos;s colour in the project.</source>
        <translation>ブラシの色をプロジェクトに保存します。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Remove a Swatch</source>
        <translation>スウォッチを削除</translation>
    </message>
    <message>
        <source>The colours that you last painted with.</source>
        <translation>最近ペイントに使った色です。</translation>
    </message>
    <message>
        <source>The project&apos;s swatches. The plus button adds one, and a right click removes one.</source>
        <translation>プロジェクトのスウォッチです。＋ボタンで追加、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>カラー</translation>
    </message>
</context>
<context>
    <name>ColourTool</name>
    <message>
        <source>Colour Selection</source>
        <translation>色域選択</translation>
    </message>
    <message>
        <source>Selects all of the model that has a colour, as on an ID map.</source>
        <translation>ID マップのように、モデル上の同じ色の部分をすべて選択します。</translation>
    </message>
    <message>
        <source>The model has no vertex colours.</source>
        <translation>モデルに頂点カラーがありません。</translation>
    </message>
    <message>
        <source>Click: select that colour</source>
        <translation>クリック: その色を選択</translation>
    </message>
    <message>
        <source>Colour of</source>
        <translation>色の参照元</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>全レイヤー</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容値</translation>
    </message>
    <message>
        <source>By how much red, green and blue may each differ.</source>
        <translation>赤、緑、青のそれぞれで許容する差です。</translation>
    </message>
</context>
<context>
    <name>DecalTool</name>
    <message>
        <source>Decal</source>
        <translation>デカール</translation>
    </message>
    <message>
        <source>Stamps an image onto the model.</source>
        <translation>モデルに画像をスタンプします。</translation>
    </message>
    <message>
        <source>Click to place the decal</source>
        <translation>クリックしてデカールを配置</translation>
    </message>
</context>
<context>
    <name>DiagnosticViews</name>
    <message>
        <source>Diagnostic View</source>
        <translation>診断表示</translation>
    </message>
    <message>
        <source>Outside the photo</source>
        <translation>写真の範囲外</translation>
    </message>
    <message>
        <source>Surface Position</source>
        <translation>表面の位置</translation>
    </message>
    <message>
        <source>Triangle ID</source>
        <translation>三角形 ID</translation>
    </message>
    <message>
        <source>Projected UV</source>
        <translation>投影 UV</translation>
    </message>
    <message>
        <source>To the photo&apos;s right</source>
        <translation>写真の右方向</translation>
    </message>
    <message>
        <source>To the photo&apos;s top</source>
        <translation>写真の上方向</translation>
    </message>
    <message>
        <source>Validity</source>
        <translation>有効範囲</translation>
    </message>
    <message>
        <source>The photo lands</source>
        <translation>投影される</translation>
    </message>
    <message>
        <source>Beside an outline</source>
        <translation>輪郭の近く</translation>
    </message>
    <message>
        <source>Hidden from the camera</source>
        <translation>カメラの死角</translation>
    </message>
    <message>
        <source>Facing away</source>
        <translation>裏向き</translation>
    </message>
    <message>
        <source>Past the theta limit</source>
        <translation>シータ上限の外</translation>
    </message>
    <message>
        <source>Theta</source>
        <translation>シータ</translation>
    </message>
    <message>
        <source>On the axis</source>
        <translation>光軸上</translation>
    </message>
    <message>
        <source>At the limit, in bands of 10°</source>
        <translation>上限（10° ごとの帯）</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Near the camera</source>
        <translation>カメラに近い</translation>
    </message>
    <message>
        <source>Far from it</source>
        <translation>カメラから遠い</translation>
    </message>
    <message>
        <source>Photo Pixels per Texel</source>
        <translation>テクセルあたりの写真ピクセル数</translation>
    </message>
    <message>
        <source>Fewer: the photo is stretched</source>
        <translation>少ない: 写真が引き伸ばされる</translation>
    </message>
    <message>
        <source>One</source>
        <translation>1</translation>
    </message>
    <message>
        <source>More: detail is lost</source>
        <translation>多い: ディテールが失われる</translation>
    </message>
    <message>
        <source>Press L or C to leave</source>
        <translation>L または C キーで終了</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The projection met only back faces. Flip the model&apos;s parts, or make them two-sided.</source>
        <translation>裏面にしか投影されませんでした。モデルのパーツを反転するか、両面にしてください。</translation>
    </message>
    <message>
        <source>No photo landed on the model. Check that the cameras face it and share its coordinates.</source>
        <translation>どの写真もモデルに投影されませんでした。カメラがモデルを向いていて、座標系が同じであることを確認してください。</translation>
    </message>
    <message>
        <source>its lens is the plug-in %1, which has not been loaded</source>
        <translation>レンズはプラグイン %1 ですが、読み込まれていません</translation>
    </message>
    <message>
        <source>The layers would need %1 GB of memory, and this computer has %2 GB.</source>
        <translation>レイヤーには %1 GB のメモリが必要ですが、このコンピューターのメモリは %2 GB です。</translation>
    </message>
    <message>
        <source>The UVs of %1 repeat, so paint repeats too. With --uv-set %2 or --unwrap it does not.</source>
        <translation>%1 の UV は繰り返しているため、ペイントも繰り返されます。--uv-set %2 または --unwrap で回避できます。</translation>
    </message>
    <message>
        <source>The UVs of %1 repeat, so paint repeats too. With --unwrap it does not.</source>
        <translation>%1 の UV は繰り返しているため、ペイントも繰り返されます。--unwrap で回避できます。</translation>
    </message>
    <message>
        <source>Spolvero needs OpenGL 4.1, but the graphics driver offers %1.</source>
        <translation>Spolvero には OpenGL 4.1 が必要ですが、グラフィックスドライバーが対応しているのは %1 です。</translation>
    </message>
    <message>
        <source>the graphics driver refused this shader: %1</source>
        <translation>グラフィックスドライバーがこのシェーダーを受け付けませんでした: %1</translation>
    </message>
    <message>
        <source>The graphics driver ran out of memory.</source>
        <translation>グラフィックスドライバーのメモリが不足しました。</translation>
    </message>
    <message>
        <source>The model has more triangles than the graphics driver can address.</source>
        <translation>モデルの三角形の数が、グラフィックスドライバーの上限を超えています。</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw to a texture of %1 by %2.</source>
        <translation>グラフィックスドライバーは %1 × %2 のテクスチャに描画できません。</translation>
    </message>
    <message>
        <source>OpenGL 4.1 is not available through EGL. Update the graphics driver, or install Mesa, which needs no GPU (Debian: libegl-mesa0 and libgl1-mesa-dri).</source>
        <translation>EGL 経由で OpenGL 4.1 を使用できません。グラフィックスドライバーを更新するか、GPU 不要の Mesa をインストールしてください（Debian: libegl-mesa0 と libgl1-mesa-dri）。</translation>
    </message>
    <message>
        <source>lies nowhere near %1. Both models need the same place, size and up axis.</source>
        <translation>%1 から大きく離れています。両方のモデルで、位置、サイズ、上方向の軸をそろえてください。</translation>
    </message>
    <message>
        <source>The ray tracer could not take the model (Embree error %1).</source>
        <translation>レイトレーサーがモデルを処理できませんでした（Embree エラー %1）。</translation>
    </message>
    <message>
        <source>The model lies somewhere else now. Paint and cameras went with it.</source>
        <translation>モデルの位置が変わりました。ペイントとカメラも一緒に移動しました。</translation>
    </message>
    <message>
        <source>%1 % of the surface lies far from the old model, and starts without paint.</source>
        <translation>表面の %1 % は元のモデルから離れているため、ペイントのない状態になります。</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation>アンビエントオクルージョン</translation>
    </message>
    <message>
        <source>Ambient shading removed</source>
        <translation>環境光の陰を除去</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>%1 のカラー</translation>
    </message>
    <message>
        <source>Vertex colours of %1</source>
        <translation>%1 の頂点カラー</translation>
    </message>
    <message>
        <source>Material of %1</source>
        <translation>%1 のマテリアル</translation>
    </message>
    <message>
        <source>Normals of %1</source>
        <translation>%1 のノーマル</translation>
    </message>
    <message>
        <source>Height of %1</source>
        <translation>%1 のハイト</translation>
    </message>
    <message>
        <source>Occlusion of %1</source>
        <translation>%1 のオクルージョン</translation>
    </message>
    <message>
        <source>no ray from %1 met it. A longer ray distance may reach it.</source>
        <translation>%1 からのレイが1本も当たりませんでした。レイの距離を長くすると届く場合があります。</translation>
    </message>
    <message>
        <source>Missed by the bake</source>
        <translation>ベイクの欠落箇所</translation>
    </message>
    <message>
        <source>%1 faces the other way from %2, so it was turned inside out.</source>
        <translation>%1 は %2 と面の向きが逆のため、裏返しました。</translation>
    </message>
    <message>
        <source>Some heights lie beyond the project&apos;s height range, and were cut off.</source>
        <translation>一部のハイトがプロジェクトのハイト範囲を超えたため、切り詰めました。</translation>
    </message>
    <message>
        <source>has no UVs to bake onto. Unwrap it first.</source>
        <translation>ベイク先の UV がありません。先に UV 展開してください。</translation>
    </message>
    <message>
        <source>The function of &quot;%1&quot; does not compile, so it is left out. Line %2: %3</source>
        <translation>「%1」の関数はコンパイルできないため、除外しました。%2 行目: %3</translation>
    </message>
    <message>
        <source>The picture was %1 by %2 pixels and is now %3 by %4. Save it at its first size.</source>
        <translation>画像が %1 × %2 ピクセルから %3 × %4 に変わっています。元のサイズで保存してください。</translation>
    </message>
    <message>
        <source>The graphics driver gave no OpenGL context.</source>
        <translation>グラフィックスドライバーから OpenGL コンテキストを取得できませんでした。</translation>
    </message>
</context>
<context>
    <name>Environment</name>
    <message>
        <source>is not square, as a cube&apos;s face or a ball&apos;s picture must be</source>
        <translation>正方形ではありません。キューブの面やボールの画像は正方形である必要があります</translation>
    </message>
    <message>
        <source>An environment is one image, or the six faces of a cube. There are %1.</source>
        <translation>環境には、画像1枚かキューブの6面が必要ですが、%1 枚あります。</translation>
    </message>
    <message>
        <source>is not twice as wide as it is high, as a whole panorama is. A square picture of a ball can be loaded as a mirror ball or as a matcap.</source>
        <translation>幅が高さの2倍ではないため、全天球パノラマとして使えません。正方形のボールの画像は、ミラーボールまたは MatCap として読み込めます。</translation>
    </message>
</context>
<context>
    <name>EnvironmentFields</name>
    <message>
        <source>Neutral studio</source>
        <translation>ニュートラルスタジオ</translation>
    </message>
    <message>
        <source>Softboxes</source>
        <translation>ソフトボックス</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>昼光</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>夕焼け</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Opening the environment…</source>
        <translation>環境を開いています…</translation>
    </message>
    <message>
        <source>Load Environment</source>
        <translation>環境を読み込み</translation>
    </message>
    <message>
        <source>Panorama, or Six Cube Faces…</source>
        <translation>パノラマまたはキューブの6面…</translation>
    </message>
    <message>
        <source>Photo of a Mirror Ball…</source>
        <translation>ミラーボールの写真…</translation>
    </message>
    <message>
        <source>Matcap…</source>
        <translation>MatCap…</translation>
    </message>
    <message>
        <source>Choose Studio</source>
        <translation>スタジオを選択</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Load an Image…</source>
        <translation>画像を読み込み…</translation>
    </message>
    <message>
        <source>A panorama, six cube faces, a mirror ball or a matcap.</source>
        <translation>パノラマ、キューブの6面、ミラーボール、MatCap を読み込めます。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Of the environment alone. Lower it for deeper shadows.</source>
        <translation>環境光だけの強さです。下げると影が濃くなります。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Turns with the view</source>
        <translation>ビューと一緒に回転</translation>
    </message>
    <message>
        <source>Keeps the side that you look at lit.</source>
        <translation>見ている側が常に照らされます。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Blurred</source>
        <translation>ぼかして表示</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>Change Lighting</source>
        <translation>ライティングを変更</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露光量</translation>
    </message>
    <message>
        <source>Of the whole view, in stops.</source>
        <translation>ビュー全体の露光量（段数）です。</translation>
    </message>
</context>
<context>
    <name>EnvironmentOutputs</name>
    <message>
        <source>Bake Environment into a Layer…</source>
        <translation>環境をレイヤーにベイク…</translation>
    </message>
    <message>
        <source>Paints the environment or the matcap on the model, for engines that draw it unlit.</source>
        <translation>ライティングなしで描画するエンジン向けに、環境や MatCap をモデルに焼き込みます。</translation>
    </message>
    <message>
        <source>Export Surroundings</source>
        <translation>周囲をエクスポート</translation>
    </message>
    <message>
        <source>As Six Cube Faces…</source>
        <translation>キューブの6面として…</translation>
    </message>
    <message>
        <source>As a Panorama…</source>
        <translation>パノラマとして…</translation>
    </message>
    <message>
        <source>What lies around the part or shape that is chosen in the Lighting panel.</source>
        <translation>ライティングパネルで選択したパーツやシェイプの周囲を書き出します。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Along the normal</source>
        <translation>法線方向</translation>
    </message>
    <message>
        <source>Reflected from this view</source>
        <translation>このビューからの反射</translation>
    </message>
    <message>
        <source>Refracted from this view</source>
        <translation>このビューからの屈折</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>Along the normal, 100% gives the light on a matt surface.</source>
        <translation>法線方向で 100% にすると、つや消しの面に当たる光になります。</translation>
    </message>
    <message>
        <source>Index of refraction</source>
        <translation>屈折率</translation>
    </message>
    <message>
        <source>Bake Environment</source>
        <translation>環境をベイク</translation>
    </message>
    <message>
        <source>The matcap is baked as it looks from the current view.</source>
        <translation>MatCap は現在のビューでの見え方でベイクされます。</translation>
    </message>
    <message>
        <source>Shade the colours below</source>
        <translation>下の色に陰影を付ける</translation>
    </message>
    <message>
        <source>Sets the new layer to Multiply.</source>
        <translation>新しいレイヤーを乗算にします。</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Baking the environment…</source>
        <translation>環境をベイクしています…</translation>
    </message>
    <message>
        <source>Baked light</source>
        <translation>ベイクしたライト</translation>
    </message>
    <message>
        <source>The view is now flat, as an unlit engine would draw the model.</source>
        <translation>ライティングなしのエンジンと同じ見え方になるよう、フラット表示にしました。</translation>
    </message>
    <message>
        <source>OpenEXR, with all of the light</source>
        <translation>OpenEXR（全輝度を保持）</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>Replace what is already there?</source>
        <translation>既存のファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Exporting the surroundings…</source>
        <translation>周囲をエクスポートしています…</translation>
    </message>
    <message>
        <source>Exported six faces to %1</source>
        <translation>6面を %1 にエクスポートしました</translation>
    </message>
    <message>
        <source>Exported the panorama to %1</source>
        <translation>パノラマを %1 にエクスポートしました</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>a file&apos;s name cannot hold &quot;%1&quot;</source>
        <translation>ファイル名に「%1」は使えません</translation>
    </message>
    <message>
        <source>only {name}, {set}, {map} and {udim} can stand in braces</source>
        <translation>波括弧で使えるのは {name}、{set}、{map}、{udim} だけです</translation>
    </message>
    <message>
        <source>one texture would have no name; add {name}</source>
        <translation>名前のないテクスチャができます。{name} を追加してください</translation>
    </message>
    <message>
        <source>two textures would be named %1; add {set}, {map} or {udim}</source>
        <translation>2つのテクスチャが同じ名前 %1 になります。{set}、{map}、{udim} のいずれかを追加してください</translation>
    </message>
    <message>
        <source>The name pattern &quot;%1&quot; does not work: %2</source>
        <translation>名前のパターン「%1」は使えません: %2</translation>
    </message>
    <message>
        <source>would pass the 4 GB that a GLB file can hold; export a .gltf file</source>
        <translation>GLB ファイルの上限の 4 GB を超えます。.gltf ファイルとしてエクスポートしてください</translation>
    </message>
    <message>
        <source>a mesh&apos;s attributes do not fit its data</source>
        <translation>メッシュの属性がデータと一致しません</translation>
    </message>
    <message>
        <source>its meshes differ from the model&apos;s</source>
        <translation>メッシュがモデルのものと異なります</translation>
    </message>
    <message>
        <source>the project holds no copy of it</source>
        <translation>プロジェクトにコピーがありません</translation>
    </message>
    <message>
        <source>glTF packs its textures in one way, so the preset was not used.</source>
        <translation>glTF はテクスチャのパック方法が決まっているため、プリセットは使用しませんでした。</translation>
    </message>
    <message>
        <source>%1 could not be reused, because %2. The export has no skins or animations.</source>
        <translation>%1 を再利用できませんでした（%2）。エクスポートにはスキンとアニメーションが含まれません。</translation>
    </message>
    <message>
        <source>The export names the image %1, but has no copy of it.</source>
        <translation>エクスポートは画像 %1 を参照していますが、そのコピーは含まれていません。</translation>
    </message>
    <message>
        <source>layers are exported only at the size they were painted</source>
        <translation>レイヤーはペイントしたときのサイズでのみエクスポートできます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key of a preset</source>
        <translation>「%1」はプリセットのキーではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value of the wrong kind</source>
        <translation>「%1」の値の型が正しくありません</translation>
    </message>
    <message>
        <source>a constant must lie between 0 and 1</source>
        <translation>定数は 0～1 の範囲で指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a channel. The channels are %2</source>
        <translation>「%1」はチャンネルではありません。使えるチャンネル: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has three components; name one, as in &quot;%1.r&quot;</source>
        <translation>「%1」には3つの成分があります。「%1.r」のように1つを指定してください</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot; names no channel</source>
        <translation>テクスチャ「%1」にチャンネルが指定されていません</translation>
    </message>
    <message>
        <source>&quot;bits&quot; must be 8 or 16</source>
        <translation>&quot;bits&quot; には 8 または 16 を指定してください</translation>
    </message>
    <message>
        <source>is not valid JSON at byte %1: %2</source>
        <translation>%1 バイト目が正しい JSON ではありません: %2</translation>
    </message>
    <message>
        <source>a preset needs &quot;textures&quot;, a list of 1 to %1</source>
        <translation>プリセットには &quot;textures&quot;（1～%1 個のリスト）が必要です</translation>
    </message>
    <message>
        <source>none of the preset&apos;s channels is in use</source>
        <translation>プリセットのチャンネルが1つも使われていません</translation>
    </message>
    <message>
        <source>the preset puts a channel in this texture&apos;s alpha, and JPEG has none</source>
        <translation>プリセットはこのテクスチャのアルファにチャンネルを格納しますが、JPEG にはアルファがありません</translation>
    </message>
    <message>
        <source>the name must end in .png, .jpg, .tif, .exr, .tga, .obj, .gltf, .glb or .ora</source>
        <translation>拡張子は .png、.jpg、.tif、.exr、.tga、.obj、.gltf、.glb、.ora のいずれかにしてください</translation>
    </message>
    <message>
        <source>a UV layout needs the name of an image</source>
        <translation>UV レイアウトには画像のファイル名が必要です</translation>
    </message>
    <message>
        <source>a model needs all of its tiles</source>
        <translation>モデルにはすべてのタイルが必要です</translation>
    </message>
    <message>
        <source>the model has none of the chosen tiles</source>
        <translation>選択したタイルがモデルに1つもありません</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Writes the textures, the model with its textures, the layers or the UV layout.</source>
        <translation>テクスチャ、テクスチャ付きモデル、レイヤー、UV レイアウトを書き出します。</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>再エクスポート</translation>
    </message>
    <message>
        <source>Repeats the last export.</source>
        <translation>前回のエクスポートを繰り返します。</translation>
    </message>
    <message>
        <source>An export is still running.</source>
        <translation>エクスポートを実行中です。</translation>
    </message>
    <message>
        <source>If you quit now, it will write nothing.</source>
        <translation>今終了すると、何も書き出されません。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>This would replace original files of the model or its photos:</source>
        <translation>モデルまたは写真の元のファイルが置き換えられます:</translation>
    </message>
    <message>
        <source>Replace the Originals</source>
        <translation>元のファイルを置き換え</translation>
    </message>
    <message>
        <source>Replace what is already in %1?</source>
        <translation>%1 にある既存のファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation>
            <numerusform>%n 個のファイルを %1 にエクスポートしました</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 をエクスポートしています…</translation>
    </message>
</context>
<context>
    <name>ExternalEdit</name>
    <message>
        <source>No folder could be made for the picture: %1</source>
        <translation>画像用のフォルダーを作成できませんでした: %1</translation>
    </message>
    <message>
        <source>Taking a picture of the view…</source>
        <translation>ビューをキャプチャしています…</translation>
    </message>
    <message>
        <source>Edit %1 and save over it. What you change comes back as a layer.</source>
        <translation>%1 を編集して上書き保存してください。変更はレイヤーとして取り込まれます。</translation>
    </message>
    <message>
        <source>The image editor did not start. Open %1 yourself and save over it.</source>
        <translation>画像エディターを起動できませんでした。%1 を手動で開いて、上書き保存してください。</translation>
    </message>
    <message>
        <source>Projecting the edited picture…</source>
        <translation>編集した画像を投影しています…</translation>
    </message>
    <message>
        <source>The saved picture changes nothing on the model.</source>
        <translation>保存された画像によるモデルへの変更はありません。</translation>
    </message>
    <message>
        <source>Edit in Image Editor</source>
        <translation>画像エディターで編集</translation>
    </message>
    <message>
        <source>Edited view</source>
        <translation>編集したビュー</translation>
    </message>
</context>
<context>
    <name>ExternalEditDialog</name>
    <message>
        <source>Edit the View in an Image Editor</source>
        <translation>ビューを画像エディターで編集</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 ピクセル</translation>
    </message>
    <message>
        <source>The view is written unlit, at 16 bits. Each time you save over that file, what you changed is projected back onto a new layer.</source>
        <translation>ビューはライティングなしの 16 ビットで書き出されます。そのファイルを上書き保存するたびに、変更が新しいレイヤーに投影されます。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>The desktop&apos;s own, or a command such as krita</source>
        <translation>既定のアプリ、または krita などのコマンド</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Image Editor</source>
        <translation>画像エディター</translation>
    </message>
    <message>
        <source>Image editor</source>
        <translation>画像エディター</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Edit the View in an Image Editor…</source>
        <translation>ビューを画像エディターで編集…</translation>
    </message>
</context>
<context>
    <name>FaceTool</name>
    <message>
        <source>Face Selection</source>
        <translation>面選択</translation>
    </message>
    <message>
        <source>Selects faces, UV islands, parts or materials.</source>
        <translation>面、UV アイランド、パーツ、マテリアルを選択します。</translation>
    </message>
    <message>
        <source>Click or drag: select</source>
        <translation>クリックまたはドラッグ: 選択</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
</context>
<context>
    <name>FileChoosers</name>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The texture fits new UVs, so the model that has them was written too: %1</source>
        <translation>テクスチャは新しい UV 用のため、その UV を持つモデルも書き出しました: %1</translation>
    </message>
    <message>
        <source>the model has no UVs, so it has no texture to export</source>
        <translation>モデルに UV がないため、エクスポートできるテクスチャがありません</translation>
    </message>
    <message>
        <source>is one of the source files, and was not replaced</source>
        <translation>ソースファイルのため、置き換えませんでした</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>needs more memory than is free</source>
        <translation>空きメモリが不足しています</translation>
    </message>
    <message>
        <source>is still being written. Try again when it is whole.</source>
        <translation>まだ書き込み中です。完了してからもう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>FillForm</name>
    <message>
        <source>%1: whether the layer fills this channel.</source>
        <translation>%1: レイヤーでこのチャンネルを塗りつぶすかどうか。</translation>
    </message>
    <message>
        <source>Pattern and mapping</source>
        <translation>パターンとマッピング</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>均一</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>画像…</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Where the pattern is black.</source>
        <translation>パターンの黒い部分の値です。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Where the pattern is white.</source>
        <translation>パターンの白い部分の値です。</translation>
    </message>
    <message>
        <source>Change Fill</source>
        <translation>塗りつぶしを変更</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>パターン %1</translation>
    </message>
    <message>
        <source>New Pattern Layer</source>
        <translation>新規パターンレイヤー</translation>
    </message>
    <message>
        <source>A fill with a pattern that is projected from space, without seams.</source>
        <translation>3D 空間から継ぎ目なく投影したパターンで塗りつぶします。</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Fills a face, a UV island or a part, also where it is out of sight.</source>
        <translation>面、UV アイランド、パーツを、見えない部分も含めて塗りつぶします。</translation>
    </message>
    <message>
        <source>Click or drag: fill   ·   Ctrl+click: pick a colour</source>
        <translation>クリックまたはドラッグ: 塗りつぶし   ·   Ctrl+クリック: 色を取得</translation>
    </message>
</context>
<context>
    <name>FunctionEditor</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
</context>
<context>
    <name>GeneralCommands</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>元に戻す: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>やり直し: %1</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>マウスとキーの操作</translation>
    </message>
    <message>
        <source>About Spolvero</source>
        <translation>Spolvero について</translation>
    </message>
    <message>
        <source>Spolvero %1

Projects photos onto 3D models, paints on them, and exports their textures.</source>
        <translation>Spolvero %1

3D モデルに写真を投影し、ペイントして、テクスチャをエクスポートします。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>オービット</translation>
    </message>
    <message>
        <source>Alt+drag, or middle button</source>
        <translation>Alt+ドラッグ、または中ボタン</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Alt+middle button, or Shift+middle button</source>
        <translation>Alt+中ボタン、または Shift+中ボタン</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Wheel, Alt+right button, or Ctrl+middle button</source>
        <translation>ホイール、Alt+右ボタン、または Ctrl+中ボタン</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>見回す</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>右ボタン</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>ウォーク</translation>
    </message>
    <message>
        <source>W, A, S, D, Q and E with the right button held, or the arrow keys; Shift runs</source>
        <translation>右ボタンを押しながら W、A、S、D、Q、E、または矢印キー。Shift で加速</translation>
    </message>
    <message>
        <source>Frame the model</source>
        <translation>モデル全体を表示</translation>
    </message>
    <message>
        <source>Front, right, top</source>
        <translation>前、右、上</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>ブラシサイズ</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>色を取得</translation>
    </message>
    <message>
        <source>Ctrl+click with the brush</source>
        <translation>ブラシで Ctrl+クリック</translation>
    </message>
    <message>
        <source>Draw a straight line</source>
        <translation>直線を描く</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+クリック</translation>
    </message>
    <message>
        <source>Give up a stroke</source>
        <translation>ストロークを中止</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Set a number</source>
        <translation>数値を設定</translation>
    </message>
    <message>
        <source>Drag its bar, with Shift for fine steps, or click it and type</source>
        <translation>バーをドラッグ（Shift で微調整）、またはクリックして入力</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>（キーなし）</translation>
    </message>
    <message>
        <source>Back, left, bottom</source>
        <translation>背面、左、下</translation>
    </message>
    <message>
        <source>%1 and %2, or Ctrl+right button</source>
        <translation>%1 と %2、または Ctrl+右ボタン</translation>
    </message>
</context>
<context>
    <name>GradientTool</name>
    <message>
        <source>Gradient</source>
        <translation>グラデーション</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>放射状</translation>
    </message>
    <message>
        <source>Ends in</source>
        <translation>終点の色</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Drag from the full colour to the end   ·   Shift: in steps of 15°</source>
        <translation>色の始点から終点へドラッグ   ·   Shift: 15° 単位</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
</context>
<context>
    <name>GreyCardTool</name>
    <message>
        <source>Click something that should be neutral grey or white   ·   Escape: give up</source>
        <translation>無彩色のグレーや白であるべき場所をクリック   ·   Esc: 中止</translation>
    </message>
    <message>
        <source>Wait until the photos are baked.</source>
        <translation>写真のベイクが終わるまでお待ちください。</translation>
    </message>
    <message>
        <source>Switch off the view in false colours first.</source>
        <translation>先に疑似カラー表示をオフにしてください。</translation>
    </message>
    <message>
        <source>Click a lighter place on the model.</source>
        <translation>モデル上のもっと明るい場所をクリックしてください。</translation>
    </message>
    <message>
        <source>Grey Card</source>
        <translation>グレーカード</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>Opened</source>
        <translation>開いた状態</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>History</source>
        <translation>ヒストリー</translation>
    </message>
</context>
<context>
    <name>ImageImportDialog</name>
    <message>
        <source>Import Image</source>
        <translation>画像をインポート</translation>
    </message>
    <message>
        <source>One of a sequence of %1 UDIM tiles. Each goes to its own tile.</source>
        <translation>%1 枚の UDIM タイルのうちの1枚です。それぞれ対応するタイルに配置されます。</translation>
    </message>
    <message>
        <source>The image is laid over the texture set&apos;s UV square.</source>
        <translation>画像はテクスチャセットの UV 空間全体に配置されます。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Texture set</source>
        <translation>テクスチャセット</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>DirectX normals</source>
        <translation>DirectX 形式のノーマル</translation>
    </message>
    <message>
        <source>Green points down, as in Unreal.</source>
        <translation>Unreal と同様に、緑が下向きです。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>A new layer</source>
        <translation>新規レイヤー</translation>
    </message>
    <message>
        <source>A channel of “%1”</source>
        <translation>「%1」のチャンネル</translation>
    </message>
    <message>
        <source>The mask of “%1”</source>
        <translation>「%1」のマスク</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>インポート先</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>an image&apos;s name must end in .png, .jpg, .tif, .exr or .tga</source>
        <translation>画像の拡張子は .png、.jpg、.tif、.exr、.tga のいずれかにしてください</translation>
    </message>
    <message>
        <source>is a compressed or very old kind of BMP; save it as PNG</source>
        <translation>圧縮された BMP か、非常に古い形式の BMP です。PNG で保存してください</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>内容が空です</translation>
    </message>
    <message>
        <source>is not a JPEG, PNG, TIFF, EXR, WebP, HEIF, HDR, BMP or TGA image</source>
        <translation>JPEG、PNG、TIFF、EXR、WebP、HEIF、HDR、BMP、TGA のいずれの画像でもありません</translation>
    </message>
    <message>
        <source>has no pixels</source>
        <translation>ピクセルがありません</translation>
    </message>
    <message>
        <source>has %1 x %2 pixels; the limits are %3 megapixels and a side of %4</source>
        <translation>%1 x %2 ピクセルあります。上限は %3 メガピクセル、1辺 %4 ピクセルです</translation>
    </message>
    <message>
        <source>is cut off before the end of the image</source>
        <translation>画像の途中で切れています</translation>
    </message>
    <message>
        <source>is damaged or cut off</source>
        <translation>破損しているか、途中で切れています</translation>
    </message>
    <message>
        <source>cannot be decoded: %1</source>
        <translation>デコードできません: %1</translation>
    </message>
    <message>
        <source>is neither RGB nor grey</source>
        <translation>RGB でもグレースケールでもありません</translation>
    </message>
    <message>
        <source>cannot be compressed</source>
        <translation>圧縮できません</translation>
    </message>
    <message>
        <source>is not stored from the top left corner, as an HDR image must be</source>
        <translation>左上から順に格納されていません。HDR 画像はこの順である必要があります</translation>
    </message>
    <message>
        <source>is %1 by %2 pixels, which is not the shape of its photo</source>
        <translation>%1 × %2 ピクセルで、写真と縦横比が異なります</translation>
    </message>
    <message>
        <source>holds no mask that is named after a photo</source>
        <translation>写真と同じ名前のマスクがありません</translation>
    </message>
    <message>
        <source>No mask was found for %1 of the %2 photos.</source>
        <translation>%2 枚の写真のうち、%1 枚のマスクが見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>cannot be imported into a texture set that has no UVs</source>
        <translation>UV のないテクスチャセットにはインポートできません</translation>
    </message>
    <message>
        <source>its sequence has none of the tiles %1</source>
        <translation>連番画像にタイル %1 が1つもありません</translation>
    </message>
    <message>
        <source>The sequence has no image for these tiles: %1.</source>
        <translation>連番画像に次のタイルがありません: %1。</translation>
    </message>
    <message>
        <source>These tiles were left out, as the texture set lacks them: %1.</source>
        <translation>次のタイルはテクスチャセットにないため、除外しました: %1。</translation>
    </message>
    <message>
        <source>The image was shrunk to %1 × %2, the size of the texture set %3.</source>
        <translation>画像をテクスチャセット %3 のサイズ（%1 × %2）に縮小しました。</translation>
    </message>
    <message>
        <source>holds no images whose names end like those of PBR maps, such as _BaseColor, _Roughness, _Normal or _ORM</source>
        <translation>名前が _BaseColor、_Roughness、_Normal、_ORM などで終わる PBR マップの画像がありません</translation>
    </message>
</context>
<context>
    <name>ImportCommands</name>
    <message>
        <source>Import Image or UDIM Tiles…</source>
        <translation>画像または UDIM タイルをインポート…</translation>
    </message>
    <message>
        <source>Lays an image over the UVs: as a layer, a channel or a mask.</source>
        <translation>画像をレイヤー、チャンネル、マスクとして UV 上に配置します。</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Add from a Folder of PBR Maps…</source>
        <translation>PBR マップのフォルダーから追加…</translation>
    </message>
    <message>
        <source>Add from a Material File…</source>
        <translation>マテリアルファイルから追加…</translation>
    </message>
    <message>
        <source>Save as Material…</source>
        <translation>マテリアルとして保存…</translation>
    </message>
    <message>
        <source>Saves the active group or layer for use on any model.</source>
        <translation>アクティブなグループやレイヤーを、どのモデルでも使えるように保存します。</translation>
    </message>
    <message>
        <source>Import Image</source>
        <translation>画像をインポート</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 をインポートしています…</translation>
    </message>
    <message>
        <source>Folder of PBR Maps</source>
        <translation>PBR マップのフォルダー</translation>
    </message>
    <message>
        <source>Looking for maps…</source>
        <translation>マップを検索しています…</translation>
    </message>
    <message>
        <source>PBR Maps</source>
        <translation>PBR マップ</translation>
    </message>
    <message>
        <source>The folder holds several materials.</source>
        <translation>フォルダーに複数のマテリアルがあります。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
        <source>New Fill Layer</source>
        <translation>新規塗りつぶしレイヤー</translation>
    </message>
    <message>
        <source>Add Material</source>
        <translation>マテリアルを追加</translation>
    </message>
    <message>
        <source>Save as Material</source>
        <translation>マテリアルとして保存</translation>
    </message>
    <message>
        <source>Replace the material?</source>
        <translation>マテリアルを置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Saving the material…</source>
        <translation>マテリアルを保存しています…</translation>
    </message>
    <message>
        <source>Saved the material “%1”.</source>
        <translation>マテリアル「%1」を保存しました。</translation>
    </message>
</context>
<context>
    <name>LayerNames</name>
    <message>
        <source>Normal</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>比較（暗）</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>乗算</translation>
    </message>
    <message>
        <source>Colour Burn</source>
        <translation>焼き込みカラー</translation>
    </message>
    <message>
        <source>Linear Burn</source>
        <translation>焼き込み（リニア）</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>比較（明）</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>スクリーン</translation>
    </message>
    <message>
        <source>Colour Dodge</source>
        <translation>覆い焼きカラー</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Soft Light</source>
        <translation>ソフトライト</translation>
    </message>
    <message>
        <source>Hard Light</source>
        <translation>ハードライト</translation>
    </message>
    <message>
        <source>Linear Light</source>
        <translation>リニアライト</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差の絶対値</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>除算</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>彩度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>輝度</translation>
    </message>
    <message>
        <source>Add Signed</source>
        <translation>符号付き加算</translation>
    </message>
    <message>
        <source>Normal Detail</source>
        <translation>ノーマルディテール</translation>
    </message>
    <message>
        <source>Pass Through</source>
        <translation>通過</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル補正</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>トーンカーブ</translation>
    </message>
    <message>
        <source>Hue and Saturation</source>
        <translation>色相・彩度</translation>
    </message>
    <message>
        <source>High Pass</source>
        <translation>ハイパス</translation>
    </message>
</context>
<context>
    <name>LayerStroke</name>
    <message>
        <source>There is no layer to erase or mask yet. The model&apos;s own texture is never changed.</source>
        <translation>消去やマスクの対象となるレイヤーがまだありません。モデル本来のテクスチャは変更されません。</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it, or choose another layer.</source>
        <translation>「%1」は非表示です。表示するか、別のレイヤーを選択してください。</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it, or choose another layer.</source>
        <translation>「%1」はロックされています。ロックを解除するか、別のレイヤーを選択してください。</translation>
    </message>
    <message>
        <source>The mask of “%1” is switched off.</source>
        <translation>「%1」のマスクは無効になっています。</translation>
    </message>
    <message>
        <source>Nothing changed. Tools work only within the selection.</source>
        <translation>何も変更されませんでした。ツールは選択範囲内でのみ機能します。</translation>
    </message>
    <message>
        <source>The brush met only back faces.</source>
        <translation>ブラシが裏面にしか当たりませんでした。</translation>
    </message>
    <message>
        <source>“%1” has its transparency locked.</source>
        <translation>「%1」は透明部分がロックされています。</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>“%1” is locked. Unlock it to merge it.</source>
        <translation>「%1」はロックされています。結合するにはロックを解除してください。</translation>
    </message>
    <message>
        <source>“%1” must be baked before it can be merged.</source>
        <translation>「%1」は、結合する前にベイクする必要があります。</translation>
    </message>
    <message>
        <source>“%1” is hidden, and would be deleted.</source>
        <translation>「%1」は非表示のため、削除されます。</translation>
    </message>
    <message>
        <source>%1 is switched off in “%2”, and would be deleted.</source>
        <translation>「%2」の%1は無効のため、削除されます。</translation>
    </message>
    <message>
        <source>%1 would look different: “%2” also acts on what lies below the merged layers.</source>
        <translation>%1の見た目が変わります。「%2」は、結合するレイヤーより下にも作用しています。</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>結合済み</translation>
    </message>
    <message>
        <source>Groups can lie at most %1 deep in one another.</source>
        <translation>グループの入れ子は %1 階層までです。</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 のコピー</translation>
    </message>
</context>
<context>
    <name>LayersPanel</name>
    <message>
        <source>Blend mode</source>
        <translation>描画モード</translation>
    </message>
    <message>
        <source>Blend Mode</source>
        <translation>描画モード</translation>
    </message>
    <message>
        <source>Layer Opacity</source>
        <translation>レイヤーの不透明度</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
</context>
<context>
    <name>Lens</name>
    <message>
        <source>a photo can have at most %1 pins</source>
        <translation>1枚の写真に置けるピンは %1 個までです</translation>
    </message>
    <message>
        <source>the lens&apos;s size, focal length or coefficients are out of range</source>
        <translation>レンズのサイズ、焦点距離、または係数が範囲外です</translation>
    </message>
    <message>
        <source>the photo is %1 x %2 pixels, but its lens is calibrated for another shape: %3 x %4. Was it cropped or turned?</source>
        <translation>写真は %1 x %2 ピクセルですが、レンズは縦横比の異なる %3 x %4 でキャリブレーションされています。切り抜きや回転をしませんでしたか？</translation>
    </message>
    <message>
        <source>does not define spolvero_lens_info and spolvero_lens_project</source>
        <translation>spolvero_lens_info と spolvero_lens_project が定義されていません</translation>
    </message>
    <message>
        <source>spolvero_lens_info returned %1, not %2</source>
        <translation>spolvero_lens_info が %2 ではなく %1 を返しました</translation>
    </message>
    <message>
        <source>the plug-in&apos;s size must be positive, and its max_theta between 0 and pi radians</source>
        <translation>プラグインのサイズは正の値、max_theta は 0～π ラジアンである必要があります</translation>
    </message>
    <message>
        <source>a lens table needs 16-bit or float samples, and at least 2 x 2 of them</source>
        <translation>レンズテーブルには、16 ビットまたは浮動小数点のサンプルが 2 x 2 以上必要です</translation>
    </message>
    <message>
        <source>an ST-map needs its undistorted field of view, between 0 and 180 degrees</source>
        <translation>ST マップには、歪み補正後の視野角（0～180 度）が必要です</translation>
    </message>
    <message>
        <source>cannot be loaded as a plug-in: %1</source>
        <translation>プラグインとして読み込めません: %1</translation>
    </message>
</context>
<context>
    <name>LensCommands</name>
    <message>
        <source>A calibration describes the pixels as they are stored, so “%1” is no longer turned upright, and has lost its points and mask.</source>
        <translation>キャリブレーションは格納されたままのピクセルに対するものです。そのため「%1」の向きの補正は解除され、ポイントとマスクは削除されました。</translation>
    </message>
    <message>
        <source>Reading the lens…</source>
        <translation>レンズを読み込んでいます…</translation>
    </message>
    <message>
        <source>Change Lens</source>
        <translation>レンズを変更</translation>
    </message>
    <message>
        <source>Load the lens plug-in %1?</source>
        <translation>レンズプラグイン %1 を読み込みますか？</translation>
    </message>
    <message>
        <source>A plug-in is a program, and can do whatever you can on this computer. Load it only if you trust where it came from.</source>
        <translation>プラグインはプログラムであり、このコンピューター上であなたと同じ操作をすべて実行できます。入手元を信頼できる場合にのみ読み込んでください。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>読み込み</translation>
    </message>
    <message>
        <source>%1 describes a lens, but not where a camera stood. Place its photo first, then drop this file again.</source>
        <translation>%1 にはレンズの情報はありますが、カメラの位置がありません。先に写真を配置してから、このファイルをもう一度ドロップしてください。</translation>
    </message>
    <message>
        <source>Is %1 the calibration of a fisheye?

Its four distortion coefficients fit both OpenCV&apos;s fisheye model and its ordinary one, and the file does not say which.</source>
        <translation>%1 は魚眼レンズのキャリブレーションですか？

4つの歪み係数は OpenCV の魚眼モデルにも通常のモデルにも当てはまり、ファイルからは判別できません。</translation>
    </message>
    <message>
        <source>Fisheye</source>
        <translation>魚眼</translation>
    </message>
    <message>
        <source>Ordinary Lens</source>
        <translation>通常のレンズ</translation>
    </message>
    <message>
        <source>Calibrations</source>
        <translation>キャリブレーション</translation>
    </message>
    <message>
        <source>Lens…</source>
        <translation>レンズ…</translation>
    </message>
    <message>
        <source>Makes the photo a fisheye or a panorama, or gives it a calibration.</source>
        <translation>写真を魚眼やパノラマに設定したり、キャリブレーションを適用したりします。</translation>
    </message>
    <message>
        <source>Load Lens Plug-ins…</source>
        <translation>レンズプラグインを読み込み…</translation>
    </message>
    <message>
        <source>Asks about each plug-in that this project names.</source>
        <translation>このプロジェクトが参照するプラグインを、1つずつ確認します。</translation>
    </message>
    <message>
        <source>This project names a lens plug-in, which was not loaded. Its photos show as they were saved, but cannot be baked again without it.</source>
        <translation>このプロジェクトが参照するレンズプラグインは読み込まれていません。写真は保存時の状態で表示されますが、再ベイクにはプラグインが必要です。</translation>
    </message>
</context>
<context>
    <name>LevelTool</name>
    <message>
        <source>Seen from above, click three points far apart on the ground or another level surface   ·   Escape: cancel</source>
        <translation>上から見て、地面などの水平な面で互いに離れた3点をクリック   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Click point %1 of 3 on a level surface</source>
        <translation>水平な面の点をクリック（%1/3）</translation>
    </message>
    <message>
        <source>Those points lie nearly in a line. Choose three that make a wide triangle.</source>
        <translation>3点がほぼ一直線に並んでいます。大きな三角形になるように選んでください。</translation>
    </message>
</context>
<context>
    <name>LightFields</name>
    <message>
        <source>Move Light</source>
        <translation>ライトを移動</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>平行光源</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Add Light</source>
        <translation>ライトを追加</translation>
    </message>
    <message>
        <source>Delete Light</source>
        <translation>ライトを削除</translation>
    </message>
    <message>
        <source>Add up to four lights, for highlights and shadows.</source>
        <translation>ハイライトや影のために、ライトを4つまで追加できます。</translation>
    </message>
    <message>
        <source>Switch Light</source>
        <translation>ライトを切り替え</translation>
    </message>
    <message>
        <source>Change Light</source>
        <translation>ライトを変更</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>照射角</translation>
    </message>
    <message>
        <source>From one edge to the other.</source>
        <translation>端から端までの角度です。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>Casts shadows</source>
        <translation>影を落とす</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>ライト</translation>
    </message>
</context>
<context>
    <name>LightingPanel</name>
    <message>
        <source>They are otherwise off while a painting tool is chosen, so that the paint shows as it is.</source>
        <translation>通常はペイントがそのまま見えるよう、ペイントツールの選択中はオフになります。</translation>
    </message>
    <message>
        <source>While painting</source>
        <translation>ペイント中</translation>
    </message>
    <message>
        <source>Keep shadows and previews</source>
        <translation>影とプレビューを維持</translation>
    </message>
    <message>
        <source>Shadows and Previews While Painting</source>
        <translation>ペイント中の影とプレビュー</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>ライティング</translation>
    </message>
</context>
<context>
    <name>MaskCommands</name>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Add White Mask</source>
        <translation>白のマスクを追加</translation>
    </message>
    <message>
        <source>Shows all until you paint black.</source>
        <translation>黒でペイントするまで、すべてを表示します。</translation>
    </message>
    <message>
        <source>Add Black Mask</source>
        <translation>黒のマスクを追加</translation>
    </message>
    <message>
        <source>Hides all until you paint white.</source>
        <translation>白でペイントするまで、すべてを隠します。</translation>
    </message>
    <message>
        <source>Mask from Selection</source>
        <translation>選択範囲からマスクを作成</translation>
    </message>
    <message>
        <source>Shows the layer only in the selection, in place of its mask&apos;s paint.</source>
        <translation>マスクのペイントを置き換えて、選択範囲内だけにレイヤーを表示します。</translation>
    </message>
    <message>
        <source>Invert Mask</source>
        <translation>マスクを反転</translation>
    </message>
    <message>
        <source>Clear the Mask&apos;s Paint</source>
        <translation>マスクのペイントを消去</translation>
    </message>
    <message>
        <source>Switch Mask Off</source>
        <translation>マスクを無効にする</translation>
    </message>
    <message>
        <source>Show Mask Alone</source>
        <translation>マスクのみ表示</translation>
    </message>
    <message>
        <source>Show Only On</source>
        <translation>表示先を限定</translation>
    </message>
    <message>
        <source>Remove Mask</source>
        <translation>マスクを削除</translation>
    </message>
    <message>
        <source>The mask of “%1”. Escape leaves this view.</source>
        <translation>「%1」のマスクです。Esc でこの表示を終了します。</translation>
    </message>
    <message>
        <source>Painting the mask of “%1”: white shows, black hides.</source>
        <translation>「%1」のマスクをペイント中: 白で表示、黒で非表示。</translation>
    </message>
    <message>
        <source>Mask to a Texture Set</source>
        <translation>テクスチャセットでマスク</translation>
    </message>
</context>
<context>
    <name>MaskGeneratorForm</name>
    <message>
        <source>Generated mask</source>
        <translation>生成マスク</translation>
    </message>
    <message>
        <source>Invert the pattern</source>
        <translation>パターンを反転</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>シェイプ</translation>
    </message>
    <message>
        <source>The layer shows only inside it.</source>
        <translation>レイヤーはその内側だけに表示されます。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>境界のぼかし</translation>
    </message>
    <message>
        <source>As a share of the shape&apos;s size.</source>
        <translation>シェイプのサイズに対する割合です。</translation>
    </message>
    <message>
        <source>Outside the shape</source>
        <translation>シェイプの外側</translation>
    </message>
    <message>
        <source>Change Generated Mask</source>
        <translation>生成マスクを変更</translation>
    </message>
</context>
<context>
    <name>Materials</name>
    <message>
        <source>“%1” must be baked before it can go into a material.</source>
        <translation>「%1」は、マテリアルに含める前にベイクする必要があります。</translation>
    </message>
    <message>
        <source>is a project, and not a material</source>
        <translation>マテリアルではなくプロジェクトです</translation>
    </message>
</context>
<context>
    <name>Meshes</name>
    <message>
        <source>its data file &quot;%1&quot; was not found</source>
        <translation>データファイル「%1」が見つかりません</translation>
    </message>
    <message>
        <source>is damaged: its counts or references do not fit its data</source>
        <translation>破損しています。個数または参照がデータと一致しません</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>is cut off</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>is not valid JSON at byte %1: %2</source>
        <translation>%1 バイト目が正しい JSON ではありません: %2</translation>
    </message>
    <message>
        <source>is not glTF version 2</source>
        <translation>glTF バージョン 2 ではありません</translation>
    </message>
    <message>
        <source>a buffer view lies outside its data, which may be cut off</source>
        <translation>バッファービューがデータの範囲外です。データが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>accessor %1 is of a kind that is not read</source>
        <translation>アクセサー %1 は未対応の種類です</translation>
    </message>
    <message>
        <source>accessor %1 lies outside its data</source>
        <translation>アクセサー %1 がデータの範囲外です</translation>
    </message>
    <message>
        <source>needs the glTF extension %1; export it again without that</source>
        <translation>glTF 拡張 %1 が必要です。これを使わずにエクスポートし直してください</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot; is in a format that is not read</source>
        <translation>テクスチャ「%1」は未対応の形式です</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot; was not found</source>
        <translation>テクスチャ「%1」が見つかりません</translation>
    </message>
    <message>
        <source>has more than %1 million triangles</source>
        <translation>三角形が %1,000,000 個を超えています</translation>
    </message>
    <message>
        <source>holds no mesh</source>
        <translation>メッシュがありません</translation>
    </message>
    <message>
        <source>has only faces whose positions are not numbers</source>
        <translation>座標が数値でない面しかありません</translation>
    </message>
    <message>
        <source>has points but no faces; make a mesh of it first</source>
        <translation>点はありますが面がありません。先にメッシュ化してください</translation>
    </message>
    <message>
        <source>%1: faces left out because a position is not a number: %2</source>
        <translation>%1: 座標が数値でないため除外した面: %2</translation>
    </message>
    <message>
        <source>the face in line %1 refers to number %2 in a list of %3</source>
        <translation>%1 行目の面が、%3 個のリストの %2 番を参照しています</translation>
    </message>
    <message>
        <source>the face in line %1 cannot be read</source>
        <translation>%1 行目の面を読み込めません</translation>
    </message>
    <message>
        <source>is cut off in line %1</source>
        <translation>%1 行目で切れています</translation>
    </message>
    <message>
        <source>%1: the material library &quot;%2&quot; was not found</source>
        <translation>%1: マテリアルライブラリ「%2」が見つかりません</translation>
    </message>
    <message>
        <source>is not text in UTF-8, as an OBJ file must be</source>
        <translation>UTF-8 のテキストではありません。OBJ ファイルは UTF-8 である必要があります</translation>
    </message>
    <message>
        <source>an OBJ file cannot refer to a name that holds a line break or tab</source>
        <translation>OBJ ファイルでは、改行やタブを含む名前を参照できません</translation>
    </message>
    <message>
        <source>line %1 of the header has the unknown word &quot;%2&quot;</source>
        <translation>ヘッダーの %1 行目に不明な語「%2」があります</translation>
    </message>
    <message>
        <source>line %1 of the header has a name that is missing or damaged</source>
        <translation>ヘッダーの %1 行目の名前が、欠けているか破損しています</translation>
    </message>
    <message>
        <source>line %1 of the header has an impossible count</source>
        <translation>ヘッダーの %1 行目の個数が無効です</translation>
    </message>
    <message>
        <source>is cut off, or its header&apos;s count of %1 for &quot;%2&quot; is wrong</source>
        <translation>途中で切れているか、ヘッダーにある「%2」の個数 %1 が誤っています</translation>
    </message>
    <message>
        <source>does not begin with &quot;ply&quot;, as a PLY file must</source>
        <translation>「ply」で始まっていないため、PLY ファイルではありません</translation>
    </message>
    <message>
        <source>is cut off in its header</source>
        <translation>ヘッダーの途中で切れています</translation>
    </message>
    <message>
        <source>is cut off, or a count in its header is wrong</source>
        <translation>途中で切れているか、ヘッダーの個数が誤っています</translation>
    </message>
    <message>
        <source>its header names only some of the properties %1</source>
        <translation>ヘッダーに、プロパティ %1 の一部しかありません</translation>
    </message>
    <message>
        <source>must have one list of vertices, with x, y and z</source>
        <translation>x、y、z を持つ頂点リストが1つ必要です</translation>
    </message>
    <message>
        <source>a face refers to vertex %1 in a list of %2</source>
        <translation>面が、%2 個のリストの頂点 %1 を参照しています</translation>
    </message>
    <message>
        <source>its faces have no list named vertex_indices</source>
        <translation>面に vertex_indices という名前のリストがありません</translation>
    </message>
    <message>
        <source>%1: these properties are not known, and were left out: %2</source>
        <translation>%1: 次の不明なプロパティは除外しました: %2</translation>
    </message>
    <message>
        <source>line %1 ends where a number should be</source>
        <translation>%1 行目が、数値のあるべき位置で終わっています</translation>
    </message>
    <message>
        <source>line %1 has &quot;%2&quot; where a number should be</source>
        <translation>%1 行目の数値のあるべき位置に「%2」があります</translation>
    </message>
    <message>
        <source>line %1 has &quot;%2&quot;; numbers need a decimal point and spaces between them</source>
        <translation>%1 行目に「%2」があります。小数点にはピリオドを使い、数値は空白で区切る必要があります</translation>
    </message>
    <message>
        <source>has a concave face with %1 corners; the limit is %2</source>
        <translation>頂点が %1 個の凹多角形があります。上限は %2 個です</translation>
    </message>
    <message>
        <source>a model&apos;s name must end in .obj, .ply, .gltf, .glb, .fbx, .dae or .stl</source>
        <translation>モデルの拡張子は .obj、.ply、.gltf、.glb、.fbx、.dae、.stl のいずれかである必要があります</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>内容が空です</translation>
    </message>
    <message>
        <source>The UVs of “%1” leave a texture that is clamped or mirrored, so it was extended. Export as glTF or OBJ, which carry the UVs that fit it.</source>
        <translation>「%1」の UV がクランプまたはミラー指定のテクスチャからはみ出しているため、テクスチャを拡張しました。対応する UV を含む glTF または OBJ でエクスポートしてください。</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>「%1」には保存されていない変更があります。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>ModelPanel</name>
    <message>
        <source>Isolate Parts</source>
        <translation>パーツを分離表示</translation>
    </message>
    <message>
        <source>Hides all but the parts that are selected in the Model panel.</source>
        <translation>モデルパネルで選択したパーツ以外をすべて隠します。</translation>
    </message>
    <message>
        <source>Show All Parts</source>
        <translation>すべてのパーツを表示</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>両面</translation>
    </message>
    <message>
        <source>Paint and photos reach the back of its faces too.</source>
        <translation>ペイントと写真が裏面にも届きます。</translation>
    </message>
    <message>
        <source>Change Sides</source>
        <translation>片面・両面を変更</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Swaps inside and outside, for a part that is inside out.</source>
        <translation>裏返っているパーツの表と裏を入れ替えます。</translation>
    </message>
    <message>
        <source>Flip Faces</source>
        <translation>面を反転</translation>
    </message>
    <message>
        <source>Hide Part</source>
        <translation>パーツを隠す</translation>
    </message>
    <message>
        <source>Show Part</source>
        <translation>パーツを表示</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>三角形 %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation>
            <numerusform>パーツ %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>パーツ %1</translation>
    </message>
    <message>
        <source>%1 (no UVs)</source>
        <translation>%1（UV なし）</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
</context>
<context>
    <name>OpenCommands</name>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Open the Sample</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>Models and projects</source>
        <translation>モデルとプロジェクト</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>最近使ったファイルはありません</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Making the sample…</source>
        <translation>サンプルを作成しています…</translation>
    </message>
    <message>
        <source>Sample photos</source>
        <translation>サンプル写真</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
</context>
<context>
    <name>OpenRaster</name>
    <message>
        <source>its stack.xml is damaged at line %1: %2</source>
        <translation>stack.xml の %1 行目が破損しています: %2</translation>
    </message>
    <message>
        <source>holds no layer</source>
        <translation>レイヤーがありません</translation>
    </message>
    <message>
        <source>its sides must be from 1 to %1 pixels</source>
        <translation>各辺は 1～%1 ピクセルである必要があります</translation>
    </message>
    <message>
        <source>its groups are nested more than %1 deep</source>
        <translation>グループの入れ子が %1 階層を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a layer of pixels, and was left out.</source>
        <translation>「%1」はピクセルレイヤーではないため、除外しました。</translation>
    </message>
    <message>
        <source>has more than %1 layers</source>
        <translation>レイヤーが %1 枚を超えています</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>レイヤー %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; blends as %2, which Spolvero lacks; it is Normal now.</source>
        <translation>「%1」の描画モード %2 は Spolvero にないため、「通常」にしました。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>cannot be packed as a ZIP archive</source>
        <translation>ZIP アーカイブにできません</translation>
    </message>
    <message>
        <source>is not a ZIP archive, as an OpenRaster file is, or is cut off</source>
        <translation>OpenRaster の形式である ZIP アーカイブではないか、途中で切れています</translation>
    </message>
    <message>
        <source>does not hold &quot;%1&quot;</source>
        <translation>「%1」が含まれていません</translation>
    </message>
    <message>
        <source>holds &quot;%1&quot;, which is larger than %2 MB</source>
        <translation>含まれる「%1」が %2 MB を超えています</translation>
    </message>
    <message>
        <source>holds &quot;%1&quot;, which is damaged</source>
        <translation>含まれる「%1」が破損しています</translation>
    </message>
</context>
<context>
    <name>OpenRasterImport</name>
    <message>
        <source>OpenRaster layers</source>
        <translation>OpenRaster レイヤー</translation>
    </message>
    <message>
        <source>Import OpenRaster Layers…</source>
        <translation>OpenRaster レイヤーをインポート…</translation>
    </message>
    <message>
        <source>Adds the layers of a file from Krita, GIMP or MyPaint.</source>
        <translation>Krita、GIMP、MyPaint のファイルからレイヤーを追加します。</translation>
    </message>
    <message>
        <source>Import Layers</source>
        <translation>レイヤーをインポート</translation>
    </message>
    <message>
        <source>Its layers are laid over the texture&apos;s UV square, as one group.</source>
        <translation>レイヤーは1つのグループとして、テクスチャの UV 空間全体に配置されます。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>The model has no UVs. Unwrap it first.</source>
        <translation>モデルに UV がありません。先に UV 展開してください。</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 をインポートしています…</translation>
    </message>
</context>
<context>
    <name>OrbitTool</name>
    <message>
        <source>Drag: orbit   ·   Shift+drag: pan   ·   Ctrl+drag: zoom   ·   Right button: look around, and with W, A, S, D: walk</source>
        <translation>ドラッグ: オービット   ·   Shift+ドラッグ: パン   ·   Ctrl+ドラッグ: ズーム   ·   右ボタン: 見回す（W、A、S、D でウォーク）</translation>
    </message>
</context>
<context>
    <name>OutlineTool</name>
    <message>
        <source>Lasso Selection</source>
        <translation>なげなわ選択</translation>
    </message>
    <message>
        <source>Rectangle Selection</source>
        <translation>長方形選択</translation>
    </message>
    <message>
        <source>Drag: select</source>
        <translation>ドラッグ: 選択</translation>
    </message>
    <message>
        <source>Select through</source>
        <translation>貫通して選択</translation>
    </message>
    <message>
        <source>Also selects what is out of sight behind the outline.</source>
        <translation>囲んだ範囲の背後に隠れた部分も選択します。</translation>
    </message>
</context>
<context>
    <name>Painting</name>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Mask Brush</source>
        <translation>マスクブラシ</translation>
    </message>
    <message>
        <source>Hides the active layer where you paint, without erasing it.</source>
        <translation>ペイントした部分のアクティブレイヤーを、消去せずに隠します。</translation>
    </message>
    <message>
        <source>Colour Picker</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>ブラシを大きく</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>ブラシを小さく</translation>
    </message>
    <message>
        <source>Harder Brush</source>
        <translation>ブラシを硬く</translation>
    </message>
    <message>
        <source>Softer Brush</source>
        <translation>ブラシを柔らかく</translation>
    </message>
</context>
<context>
    <name>Panoramas</name>
    <message>
        <source>Choose one equirectangular photo, or the six faces of a cube. You chose %1.</source>
        <translation>正距円筒図法の写真1枚か、キューブの6面を選択してください。%1 枚選択されています。</translation>
    </message>
    <message>
        <source>is not square, as a cube&apos;s face must be</source>
        <translation>正方形ではありません。キューブの面は正方形である必要があります</translation>
    </message>
    <message>
        <source>is no panorama, which is at least twice as wide as it is high</source>
        <translation>パノラマではありません。幅が高さの2倍以上必要です</translation>
    </message>
    <message>
        <source>One Panorama, or Six Cube Faces</source>
        <translation>パノラマ1枚またはキューブの6面</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Opening the panorama…</source>
        <translation>パノラマを開いています…</translation>
    </message>
    <message>
        <source>Add Panorama</source>
        <translation>パノラマを追加</translation>
    </message>
    <message>
        <source>The panorama stands level inside the model. Four pairs of points put it exactly in place.</source>
        <translation>パノラマをモデルの内側に水平に置きました。ペアを4組指定すると、正確な位置に合わせられます。</translation>
    </message>
    <message>
        <source>Align by Points</source>
        <translation>ポイントで位置合わせ</translation>
    </message>
    <message>
        <source>Add Panorama…</source>
        <translation>パノラマを追加…</translation>
    </message>
    <message>
        <source>Projects an equirectangular photo, or six cube faces, from inside the model.</source>
        <translation>正距円筒図法の写真やキューブの6面を、モデルの内側から投影します。</translation>
    </message>
    <message>
        <source>Move the Camera to the View</source>
        <translation>カメラをビューに合わせる</translation>
    </message>
    <message>
        <source>Projects the selected photo from where you now look.</source>
        <translation>選択中の写真を現在の視点から投影します。</translation>
    </message>
    <message>
        <source>Move Camera</source>
        <translation>カメラを移動</translation>
    </message>
</context>
<context>
    <name>PatternFields</name>
    <message>
        <source>Image…</source>
        <translation>画像…</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>チェッカー</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>ストライプ</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Linear gradient</source>
        <translation>線形グラデーション</translation>
    </message>
    <message>
        <source>Radial gradient</source>
        <translation>放射状グラデーション</translation>
    </message>
    <message>
        <source>Fractal noise</source>
        <translation>フラクタルノイズ</translation>
    </message>
    <message>
        <source>Cellular noise</source>
        <translation>セルノイズ</translation>
    </message>
    <message>
        <source>GLSL function</source>
        <translation>GLSL 関数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>目地</translation>
    </message>
    <message>
        <source>Soft edges</source>
        <translation>境界のぼかし</translation>
    </message>
    <message>
        <source>In height, a bevel.</source>
        <translation>ハイトではベベルになります。</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>オクターブ</translation>
    </message>
    <message>
        <source>Fine detail</source>
        <translation>ディテール</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>バランス</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>コントラスト</translation>
    </message>
    <message>
        <source>Define vec4 pattern(vec2 uv, vec3 point). uv runs from 0 to 1 in each repeat, and point from -1 to 1 in the gizmo&apos;s box. Return a grey or a colour, and alpha.</source>
        <translation>vec4 pattern(vec2 uv, vec3 point) を定義します。uv は繰り返しごとに 0～1、point はギズモのボックス内で -1～1 の値をとります。グレーまたはカラーと、アルファを返してください。</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>マッピング</translation>
    </message>
    <message>
        <source>All but UV come from space, and so cross seams.</source>
        <translation>UV 以外は 3D 空間から投影されるため、シームをまたいでつながります。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Triplanar</source>
        <translation>トライプラナー</translation>
    </message>
    <message>
        <source>Cylindrical</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Spherical</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>ソリッド</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>How widely the three sides overlap.</source>
        <translation>3方向の投影が重なる幅です。</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>タイリング</translation>
    </message>
    <message>
        <source>Clip keeps what is in the gizmo&apos;s box or, with UVs, one copy.</source>
        <translation>クリップでは、ギズモのボックス内（UV では1回分）だけが残ります。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>リピート</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Stretch, offset and turn</source>
        <translation>伸縮・オフセット・回転</translation>
    </message>
    <message>
        <source>Repeats across</source>
        <translation>横の繰り返し</translation>
    </message>
    <message>
        <source>Repeats up</source>
        <translation>縦の繰り返し</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>横のオフセット</translation>
    </message>
    <message>
        <source>Offset up</source>
        <translation>縦のオフセット</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Place Pattern</source>
        <translation>パターンを配置</translation>
    </message>
    <message>
        <source>Place in View</source>
        <translation>ビューで配置</translation>
    </message>
    <message>
        <source>Moves, turns and scales it with a gizmo.</source>
        <translation>ギズモで移動、回転、拡大縮小します。</translation>
    </message>
    <message>
        <source>Fits the model, along or around this axis.</source>
        <translation>この軸に沿って、またはこの軸を中心に、モデルに合わせます。</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>画像を選択</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Reading the image…</source>
        <translation>画像を読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>PhotoBrush</name>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>List photos</source>
        <translation>写真を一覧</translation>
    </message>
    <message>
        <source>Use here</source>
        <translation>ここに使う</translation>
    </message>
    <message>
        <source>Never use here</source>
        <translation>ここには使わない</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Click the model to list the photos that see that point, best first.</source>
        <translation>モデルをクリックすると、その点が写っている写真を適した順に一覧表示します。</translation>
    </message>
    <message>
        <source>Drag: mark the selected photo   ·   Ctrl+click: list the photos at a point</source>
        <translation>ドラッグ: 選択中の写真の範囲を指定   ·   Ctrl+クリック: その点の写真を一覧</translation>
    </message>
    <message>
        <source>Click: list the photos that see a point, best first   ·   Choose one, then a mode to paint with it</source>
        <translation>クリック: その点が写っている写真を適した順に一覧   ·   写真とモードを選んでペイント</translation>
    </message>
    <message>
        <source>There are no photos yet. Import the cameras of a scan first.</source>
        <translation>写真がまだありません。先にスキャンのカメラをインポートしてください。</translation>
    </message>
    <message>
        <source>Choose Photo</source>
        <translation>写真を選択</translation>
    </message>
    <message>
        <source>This photo: %1</source>
        <translation>この写真: %1</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>写真なし</translation>
    </message>
    <message>
        <source>No choice of photos here. Click another point.</source>
        <translation>ここには選べる写真がありません。別の点をクリックしてください。</translation>
    </message>
    <message>
        <source>%1   %2%</source>
        <translation>%1   %2%</translation>
    </message>
    <message>
        <source>%1   not used</source>
        <translation>%1   未使用</translation>
    </message>
    <message>
        <source>Photo Brush</source>
        <translation>写真ブラシ</translation>
    </message>
    <message>
        <source>Lists the photos that see a point, and paints where one is used or never used.</source>
        <translation>ある点が写っている写真を一覧表示し、各写真を使う範囲や使わない範囲をペイントします。</translation>
    </message>
</context>
<context>
    <name>PhotoSetViews</name>
    <message>
        <source>Colour by Source Photo</source>
        <translation>ソース写真で色分け</translation>
    </message>
    <message>
        <source>Shows which photo gives the detail at each place.</source>
        <translation>各部分のディテールがどの写真のものかを表示します。</translation>
    </message>
    <message>
        <source>Show Unseen Surface</source>
        <translation>写っていない面を表示</translation>
    </message>
    <message>
        <source>Marks what none of the layer&apos;s photos sees.</source>
        <translation>レイヤーのどの写真にも写っていない部分を示します。</translation>
    </message>
    <message>
        <source>Waiting for the bake…</source>
        <translation>ベイクを待っています…</translation>
    </message>
    <message>
        <source>Each colour is one photo, as in the list. Escape leaves this view.</source>
        <translation>各色がリストの写真に対応します。Esc でこの表示を終了します。</translation>
    </message>
    <message>
        <source>No photo sees what is pink. Escape leaves this view.</source>
        <translation>ピンクの部分はどの写真にも写っていません。Esc でこの表示を終了します。</translation>
    </message>
    <message>
        <source>Colouring by source photo…</source>
        <translation>ソース写真で色分けしています…</translation>
    </message>
</context>
<context>
    <name>PhotoTask</name>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>The opacity of the photo on the model, while you work.</source>
        <translation>作業中の、モデル上の写真の不透明度です。</translation>
    </message>
</context>
<context>
    <name>PhotosPanel</name>
    <message>
        <source>Drop a photo on the window to line it up by hand, or import the cameras of a scan to project all of its photos at once.</source>
        <translation>写真をウィンドウにドロップして手動で位置を合わせるか、スキャンのカメラをインポートしてすべての写真を一度に投影します。</translation>
    </message>
    <message>
        <source>Change Projection</source>
        <translation>投影を変更</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Mask the Photo…</source>
        <translation>写真をマスク…</translation>
    </message>
    <message>
        <source>Paint out what must not land on the model.</source>
        <translation>モデルに投影したくない部分を塗って除外します。</translation>
    </message>
    <message>
        <source>Remove the Photo</source>
        <translation>写真を削除</translation>
    </message>
    <message>
        <source>Photo overlay</source>
        <translation>写真のオーバーレイ</translation>
    </message>
    <message>
        <source>The photo&apos;s opacity while you look through its camera.</source>
        <translation>カメラ視点で見ているときの、写真の不透明度です。</translation>
    </message>
    <message>
        <source>Adjust Photo</source>
        <translation>写真を調整</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露光量</translation>
    </message>
    <message>
        <source> EV</source>
        <translation> EV</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>色温度</translation>
    </message>
    <message>
        <source>White balance, from blue to amber.</source>
        <translation>ホワイトバランス（青～アンバー）です。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色かぶり補正</translation>
    </message>
    <message>
        <source>White balance, from green to magenta.</source>
        <translation>ホワイトバランス（緑～マゼンタ）です。</translation>
    </message>
    <message>
        <source>Mask Photo</source>
        <translation>写真をマスク</translation>
    </message>
    <message>
        <source>Remove Photo</source>
        <translation>写真を削除</translation>
    </message>
    <message>
        <source>Photo: %1</source>
        <translation>写真: %1</translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation>レイヤー: %1</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>写真</translation>
    </message>
</context>
<context>
    <name>PickerTool</name>
    <message>
        <source>Click the model to take its colour, without the lighting</source>
        <translation>モデルをクリックして、ライティングを除いた色を取得</translation>
    </message>
</context>
<context>
    <name>PinTool</name>
    <message>
        <source>Drag a feature of the photo to where it belongs on the model. A click without a drag holds that place still.</source>
        <translation>写真の特徴点を、モデル上の正しい位置へドラッグします。ドラッグせずにクリックすると、その場所を固定します。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>影響範囲</translation>
    </message>
    <message>
        <source>How much of the photo follows the selected pin, and new ones.</source>
        <translation>選択中のピンと新しいピンに追従する、写真の範囲です。</translation>
    </message>
    <message>
        <source>Remove All Pins</source>
        <translation>すべてのピンを削除</translation>
    </message>
    <message>
        <source>Remove Pins</source>
        <translation>ピンを削除</translation>
    </message>
    <message>
        <source>Drag: pull the photo   ·   Click: hold it there   ·   Ctrl+click a pin: remove it   ·   Alt+drag: turn the model   ·   Enter: done</source>
        <translation>ドラッグ: 写真を引っ張る   ·   クリック: 固定   ·   ピンを Ctrl+クリック: 削除   ·   Alt+ドラッグ: モデルを回転   ·   Enter: 完了</translation>
    </message>
    <message>
        <source>Remove Pin</source>
        <translation>ピンを削除</translation>
    </message>
    <message>
        <source>A photo can have at most %1 pins.</source>
        <translation>1枚の写真に置けるピンは %1 個までです。</translation>
    </message>
    <message>
        <source>Pin Photo</source>
        <translation>写真をピン留め</translation>
    </message>
    <message>
        <source>Change Pin&apos;s Reach</source>
        <translation>ピンの影響範囲を変更</translation>
    </message>
    <message>
        <source>Warp Pins</source>
        <translation>ワープピン</translation>
    </message>
    <message>
        <source>Warp with Pins</source>
        <translation>ピンでワープ</translation>
    </message>
    <message>
        <source>Drags the photo locally, where it and the model disagree.</source>
        <translation>写真とモデルがずれている場所で、写真を部分的に変形します。</translation>
    </message>
</context>
<context>
    <name>PlacePhotoTool</name>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Drag the photo: move   ·   Its corners: scale   ·   Outside it: turn   ·   Alt+drag and wheel: move the model   ·   Enter: project   ·   Escape: cancel</source>
        <translation>写真をドラッグ: 移動   ·   角: 拡大縮小   ·   外側: 回転   ·   Alt+ドラッグとホイール: モデルを操作   ·   Enter: 投影   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Project Photo</source>
        <translation>写真を投影</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Line the photo up with the model. It stays adjustable as a layer.</source>
        <translation>写真をモデルに合わせてください。レイヤーとして後からも調整できます。</translation>
    </message>
    <message>
        <source>Align by Points Instead</source>
        <translation>ポイントで位置合わせする</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>The opacity of the flat photo over the view.</source>
        <translation>ビューに重ねた写真の不透明度です。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>The opacity of the photo on the model, while you place it.</source>
        <translation>配置中の、モデル上の写真の不透明度です。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Fisheye</source>
        <translation>魚眼</translation>
    </message>
    <message>
        <source>Photo&apos;s width</source>
        <translation>水平画角</translation>
    </message>
    <message>
        <source>The angle that the photo spans from side to side.</source>
        <translation>写真の左端から右端までの角度です。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Place Photo</source>
        <translation>写真を配置</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Place Photo…</source>
        <translation>写真を配置…</translation>
    </message>
    <message>
        <source>Lays one photo over the view, to line up by hand and project.</source>
        <translation>写真を1枚ビューに重ね、手動で位置を合わせて投影します。</translation>
    </message>
</context>
<context>
    <name>PresetsPanel</name>
    <message>
        <source>Save the Brush as a Preset</source>
        <translation>ブラシをプリセットとして保存</translation>
    </message>
    <message>
        <source>Rename the Preset</source>
        <translation>プリセット名を変更</translation>
    </message>
    <message>
        <source>Delete the Preset</source>
        <translation>プリセットを削除</translation>
    </message>
    <message>
        <source>Drawing brushes</source>
        <translation>ブラシを描画しています</translation>
    </message>
    <message>
        <source>My Brush %1</source>
        <translation>マイブラシ %1</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>プリセット「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1: cannot be deleted: %2</source>
        <translation>%1: 削除できません: %2</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>ブラシ</translation>
    </message>
</context>
<context>
    <name>PreviewFields</name>
    <message>
        <source>Part %1</source>
        <translation>パーツ %1</translation>
    </message>
    <message>
        <source>Part or shape</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Choose Preview Material</source>
        <translation>プレビューマテリアルを選択</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>表示方法</translation>
    </message>
    <message>
        <source>Only in the view. Exported textures stay as they are.</source>
        <translation>ビューにのみ適用されます。エクスポートするテクスチャは変わりません。</translation>
    </message>
    <message>
        <source>Its paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡面</translation>
    </message>
    <message>
        <source>Paint and mirror</source>
        <translation>ペイントと鏡面</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>ガラス</translation>
    </message>
    <message>
        <source>Soap film</source>
        <translation>シャボン膜</translation>
    </message>
    <message>
        <source>Change Preview Material</source>
        <translation>プレビューマテリアルを変更</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>反射</translation>
    </message>
    <message>
        <source>Index of refraction</source>
        <translation>屈折率</translation>
    </message>
    <message>
        <source>Water is 1.33, glass 1.5 and diamond 2.42.</source>
        <translation>水は 1.33、ガラスは 1.5、ダイヤモンドは 2.42 です。</translation>
    </message>
    <message>
        <source>Reflects other parts and shapes</source>
        <translation>他のパーツとシェイプを反射</translation>
    </message>
    <message>
        <source>Preview material</source>
        <translation>プレビューマテリアル</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>was saved by a newer program (%1) in format version %2; this one reads up to version %3</source>
        <translation>新しいプログラム（%1）により、形式バージョン %2 で保存されています。このプログラムで読み込めるのはバージョン %3 までです</translation>
    </message>
    <message>
        <source>is damaged: its table of contents is lost</source>
        <translation>破損しています。目次が失われています</translation>
    </message>
    <message>
        <source>cannot be written: the file or its folder is read-only</source>
        <translation>書き込めません。ファイルまたはフォルダーが読み取り専用です</translation>
    </message>
    <message>
        <source>is in use by another window or program</source>
        <translation>別のウィンドウまたはプログラムで使用中です</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full</source>
        <translation>書き込めません。ディスクがいっぱいです</translation>
    </message>
    <message>
        <source>cannot be used: %1</source>
        <translation>使用できません: %1</translation>
    </message>
    <message>
        <source>is damaged: %1</source>
        <translation>破損しています: %1</translation>
    </message>
    <message>
        <source>is not a Spolvero project, or its beginning is damaged</source>
        <translation>Spolvero のプロジェクトではないか、先頭部分が破損しています</translation>
    </message>
    <message>
        <source>uses &quot;%1&quot;, which needs a newer version of Spolvero</source>
        <translation>「%1」を使用しているため、新しいバージョンの Spolvero が必要です</translation>
    </message>
    <message>
        <source>A photo is switched off because its lens is lost: %1</source>
        <translation>レンズが失われたため、写真を1枚無効にしました: %1</translation>
    </message>
    <message>
        <source>Some or all of the layer &quot;%1&quot; is lost.</source>
        <translation>レイヤー「%1」の一部または全部が失われています。</translation>
    </message>
    <message>
        <source>A texture of the material &quot;%1&quot; is lost.</source>
        <translation>マテリアル「%1」のテクスチャが失われています。</translation>
    </message>
    <message>
        <source>The copy of the source file &quot;%1&quot; is lost.</source>
        <translation>ソースファイル「%1」のコピーが失われています。</translation>
    </message>
    <message>
        <source>Some of the mesh is lost.</source>
        <translation>メッシュの一部が失われています。</translation>
    </message>
    <message>
        <source>What the mesh lacked was read again from the copy of its source.</source>
        <translation>メッシュの欠けた部分は、ソースのコピーから読み込み直しました。</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full or the folder is read-only</source>
        <translation>書き込めません。ディスクがいっぱいか、フォルダーが読み取り専用です</translation>
    </message>
    <message>
        <source>is damaged: its model, texture sets and layers do not fit together</source>
        <translation>破損しています。モデル、テクスチャセット、レイヤーが整合していません</translation>
    </message>
    <message>
        <source>is damaged: its mesh and the copy of the mesh&apos;s source are both lost</source>
        <translation>破損しています。メッシュとそのソースのコピーが、どちらも失われています</translation>
    </message>
    <message>
        <source>Linked instead of embedded: %1</source>
        <translation>埋め込まずにリンクしました: %1</translation>
    </message>
    <message>
        <source>is damaged, so it is left as it is. Save under another name.</source>
        <translation>破損しているため、変更しません。別の名前で保存してください。</translation>
    </message>
    <message>
        <source>Only spare parts of the file are lost; all of the work was read.</source>
        <translation>失われたのはファイルの予備の部分だけで、作業内容はすべて読み込めました。</translation>
    </message>
    <message>
        <source>holds only the changes to %1, which cannot be read. Put that file back and try again.</source>
        <translation>%1 への変更だけが記録されていますが、そのファイルを読み込めません。ファイルを元の場所に戻して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>was changed by another window or program since it was opened here</source>
        <translation>ここで開いた後に、別のウィンドウまたはプログラムで変更されています</translation>
    </message>
    <message>
        <source>is damaged. %1Open it in the window to save what is left.</source>
        <translation>破損しています。%1残っている内容を保存するには、ウィンドウで開いてください。</translation>
    </message>
</context>
<context>
    <name>ProjectCommands</name>
    <message>
        <source>Projects</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>New from a Model…</source>
        <translation>モデルから新規作成…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save Photo Sets as Links</source>
        <translation>写真セットをリンクとして保存</translation>
    </message>
    <message>
        <source>Keeps imported photos out of the project file. Those already embedded stay so.</source>
        <translation>インポートした写真をプロジェクトファイルに含めません。埋め込み済みの写真はそのままです。</translation>
    </message>
    <message>
        <source>Relink Photos…</source>
        <translation>写真を再リンク…</translation>
    </message>
    <message>
        <source>Recover Unsaved Work…</source>
        <translation>未保存の作業を復元…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>復元できる未保存の作業はありません。</translation>
    </message>
    <message>
        <source>New from a Model</source>
        <translation>モデルから新規作成</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
</context>
<context>
    <name>ProjectDialogs</name>
    <message>
        <source>Never saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Replace what is already there?</source>
        <translation>既存のファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>The photos take %1.

Embedded, they travel with the project and take as much memory while it is open. Linked, they stay where they are and are needed only to bake again.</source>
        <translation>写真の容量は %1 です。

埋め込むとプロジェクトと一緒に持ち運べますが、開いている間は同じ量のメモリを使います。リンクすると写真は元の場所に残り、再ベイクのときにだけ必要になります。</translation>
    </message>
    <message>
        <source>Embed</source>
        <translation>埋め込み</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>“%1” was changed by another window or program since it was opened here.

Overwriting it loses those changes.</source>
        <translation>「%1」は、ここで開いた後に別のウィンドウまたはプログラムで変更されています。

上書きすると、その変更は失われます。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>“%1” is damaged.

%2

Everything else is open. The file is left as it is, so save this under another name.</source>
        <translation>「%1」は破損しています。

%2

それ以外はすべて開きました。元のファイルは変更しないため、別の名前で保存してください。</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>未保存の作業を復元</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>破棄…</translation>
    </message>
    <message>
        <source>Discard this unsaved work for good?</source>
        <translation>この未保存の作業を完全に破棄しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Spolvero stopped before this work was saved.</source>
        <translation>この作業が保存される前に Spolvero が終了しました。</translation>
    </message>
</context>
<context>
    <name>ProjectSession</name>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>This work was recovered, and is not saved yet.</source>
        <translation>この作業は復元されたもので、まだ保存されていません。</translation>
    </message>
    <message>
        <source>Linked photos are missing: %1. What was baked from them still shows.</source>
        <translation>リンクされた写真が見つかりません: %1。ベイク済みの内容は引き続き表示されます。</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>再リンク…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>%1 (salvaged)</source>
        <translation>%1（復旧）</translation>
    </message>
    <message>
        <source>%1 was not saved, because another window or program has changed it.</source>
        <translation>%1 は別のウィンドウまたはプログラムで変更されているため、保存しませんでした。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>Unsaved work is not protected against a crash. %1</source>
        <translation>未保存の作業はクラッシュから保護されていません。%1</translation>
    </message>
</context>
<context>
    <name>ProjectionFields</name>
    <message>
        <source>Surfaces fade out as they turn away: 0° is head-on and 90° edge-on.</source>
        <translation>面が傾くほど薄くなります。0° は正面、90° は真横です。</translation>
    </message>
    <message>
        <source>Angle fade from</source>
        <translation>フェード開始角度</translation>
    </message>
    <message>
        <source>Angle fade to</source>
        <translation>フェード終了角度</translation>
    </message>
    <message>
        <source>Skip back faces</source>
        <translation>裏面を無視</translation>
    </message>
    <message>
        <source>Faces that point away get nothing, unless their part is two-sided.</source>
        <translation>両面のパーツを除き、裏を向いた面には適用されません。</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>可視判定</translation>
    </message>
    <message>
        <source>How hidden surfaces are found. Hybrid needs no tuning; the others are for comparison.</source>
        <translation>隠れた面の判定方法です。ハイブリッドは調整不要で、それ以外は比較用です。</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>ハイブリッド</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Triangle ID</source>
        <translation>三角形 ID</translation>
    </message>
    <message>
        <source>Theta limit</source>
        <translation>シータ上限</translation>
    </message>
    <message>
        <source>Use a photo only up to this angle off its axis. The lens&apos;s own limit applies too.</source>
        <translation>光軸からこの角度までの範囲だけ写真を使います。レンズ自体の上限も適用されます。</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>境界のぼかし</translation>
    </message>
    <message>
        <source>The angle over which a photo fades out before its theta limit and its frame.</source>
        <translation>シータ上限や写真の縁の手前で、写真がフェードアウトする角度の幅です。</translation>
    </message>
    <message>
        <source>Shrink from outlines</source>
        <translation>輪郭から縮小</translation>
    </message>
    <message>
        <source>Photo pixels left unused beside the model&apos;s outlines. Raise it against halos.</source>
        <translation>モデルの輪郭沿いで使わない、写真のピクセル数です。ハローが出る場合は大きくします。</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Angle and visibility</source>
        <translation>角度と可視性</translation>
    </message>
</context>
<context>
    <name>PropertiesPanel</name>
    <message>
        <source>This layer is locked.</source>
        <translation>このレイヤーはロックされています。</translation>
    </message>
    <message>
        <source>The settings of the active layer show here.</source>
        <translation>アクティブレイヤーの設定がここに表示されます。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Input black</source>
        <translation>入力の黒点</translation>
    </message>
    <message>
        <source>Input white</source>
        <translation>入力の白点</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>ガンマ</translation>
    </message>
    <message>
        <source>Over 1 brightens the middle tones.</source>
        <translation>1 より大きいと中間調が明るくなります。</translation>
    </message>
    <message>
        <source>Output black</source>
        <translation>出力の黒点</translation>
    </message>
    <message>
        <source>Output white</source>
        <translation>出力の白点</translation>
    </message>
    <message>
        <source>Swap the two outputs to invert.</source>
        <translation>2つの出力を入れ替えると反転します。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>レッド</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>グリーン</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>ブルー</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>彩度</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>明度</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source> texels</source>
        <translation> テクセル</translation>
    </message>
    <message>
        <source>Keeps the detail that is finer than this, around middle grey. Set the layer to Overlay to sharpen.</source>
        <translation>これより細かいディテールを、中間のグレーを基準に残します。レイヤーをオーバーレイにするとシャープになります。</translation>
    </message>
    <message>
        <source>Switch Channel</source>
        <translation>チャンネルを切り替え</translation>
    </message>
    <message>
        <source>Blend Mode</source>
        <translation>描画モード</translation>
    </message>
    <message>
        <source>Blending by channel</source>
        <translation>チャンネル別の描画モード</translation>
    </message>
    <message>
        <source>As the layer</source>
        <translation>レイヤーと同じ</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
</context>
<context>
    <name>RelinkDialog</name>
    <message>
        <source>Relink Photos</source>
        <translation>写真を再リンク</translation>
    </message>
    <message>
        <source>Search a Folder…</source>
        <translation>フォルダーを検索…</translation>
    </message>
    <message>
        <source>Locate This Photo…</source>
        <translation>この写真の場所を指定…</translation>
    </message>
    <message>
        <source>All photos are in place.</source>
        <translation>すべての写真がそろっています。</translation>
    </message>
    <message>
        <source>Search a Folder</source>
        <translation>フォルダーを検索</translation>
    </message>
    <message>
        <source>Searching for photos…</source>
        <translation>写真を検索しています…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Found %1 of %2. These are still missing, or were found more than once:</source>
        <translation>%2 枚中 %1 枚が見つかりました。次の写真は、見つからないか複数見つかりました:</translation>
    </message>
    <message>
        <source>These photos are no longer where they were:</source>
        <translation>次の写真が元の場所にありません:</translation>
    </message>
</context>
<context>
    <name>Reloader</name>
    <message>
        <source>Reload Model</source>
        <translation>モデルを再読み込み</translation>
    </message>
    <message>
        <source>Reads the model&apos;s file again. Your paint follows new UVs and new faces.</source>
        <translation>モデルのファイルを読み込み直します。ペイントは新しい UV と面に引き継がれます。</translation>
    </message>
    <message>
        <source>Replace Model…</source>
        <translation>モデルを置き換え…</translation>
    </message>
    <message>
        <source>Moves your paint to the model in another file.</source>
        <translation>別のファイルのモデルにペイントを移します。</translation>
    </message>
    <message>
        <source>Replace Model</source>
        <translation>モデルを置き換え</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Moving the paint to %1…</source>
        <translation>ペイントを %1 に移しています…</translation>
    </message>
    <message>
        <source>%1 was loaded.</source>
        <translation>%1 を読み込みました。</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 がディスク上で変更されました。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Error: %1 px.</source>
        <translation>誤差: %1 px。</translation>
    </message>
    <message>
        <source>Pair %1 disagrees with the others and is left out.</source>
        <translation>ペア %1 は他と一致しないため、除外しました。</translation>
    </message>
    <message>
        <source>Found the pose, the distortion and a focal length of %1 px.</source>
        <translation>姿勢、歪み、焦点距離（%1 px）を推定しました。</translation>
    </message>
    <message>
        <source>Found the pose and a focal length of %1 px.</source>
        <translation>姿勢と焦点距離（%1 px）を推定しました。</translation>
    </message>
    <message>
        <source>Found the pose and the distortion.</source>
        <translation>姿勢と歪みを推定しました。</translation>
    </message>
    <message>
        <source>Found the pose.</source>
        <translation>姿勢を推定しました。</translation>
    </message>
    <message>
        <source>Fitted all the cameras.</source>
        <translation>すべてのカメラを合わせました。</translation>
    </message>
</context>
<context>
    <name>RetouchBrush</name>
    <message>
        <source>Sample all layers</source>
        <translation>全レイヤーを対象</translation>
    </message>
    <message>
        <source>Reads what all layers show together, so that you can retouch on an empty one. Otherwise it reads the active layer alone.</source>
        <translation>全レイヤーの合成結果を参照するため、空のレイヤー上でレタッチできます。オフの場合は、アクティブレイヤーだけを参照します。</translation>
    </message>
    <message>
        <source>The active layer has no paint to read. Switch on “Sample all layers”.</source>
        <translation>アクティブレイヤーに参照できるペイントがありません。「全レイヤーを対象」をオンにしてください。</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>The folder cannot be created: %1</source>
        <translation>フォルダーを作成できません: %1</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>Select All</source>
        <translation>すべてを選択</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>選択範囲を反転</translation>
    </message>
    <message>
        <source>Feather…</source>
        <translation>境界をぼかす…</translation>
    </message>
    <message>
        <source>Softens the selection&apos;s edge along the surface.</source>
        <translation>選択範囲の境界を、表面に沿ってぼかします。</translation>
    </message>
    <message>
        <source>Show the Selection</source>
        <translation>選択範囲を表示</translation>
    </message>
    <message>
        <source>It confines the tools even while it is not shown.</source>
        <translation>非表示の間も、ツールは選択範囲内に制限されます。</translation>
    </message>
    <message>
        <source>Hide Selected Faces</source>
        <translation>選択した面を隠す</translation>
    </message>
    <message>
        <source>From the view and the tools, so that you can reach what lies behind them.</source>
        <translation>ビューとツールの対象から外し、背後の部分を編集できるようにします。</translation>
    </message>
    <message>
        <source>Hide All Other Faces</source>
        <translation>選択していない面を隠す</translation>
    </message>
    <message>
        <source>Show Hidden Faces</source>
        <translation>隠した面を表示</translation>
    </message>
    <message>
        <source>Delete Within the Selection</source>
        <translation>選択範囲内を削除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Fill the Selection</source>
        <translation>選択範囲を塗りつぶす</translation>
    </message>
    <message>
        <source>With the brush&apos;s colour and channels. Without a selection it fills the whole model.</source>
        <translation>ブラシの色とチャンネルを使います。選択範囲がない場合は、モデル全体を塗りつぶします。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>境界をぼかす</translation>
    </message>
    <message>
        <source>Texels to each side of the edge</source>
        <translation>境界の両側のテクセル数</translation>
    </message>
    <message>
        <source>Feathering the selection…</source>
        <translation>選択範囲の境界をぼかしています…</translation>
    </message>
    <message>
        <source>No face was hidden. One counts as selected when its middle is.</source>
        <translation>隠した面はありません。中心が選択範囲内にある面が対象になります。</translation>
    </message>
    <message>
        <source>Hide Faces</source>
        <translation>面を隠す</translation>
    </message>
</context>
<context>
    <name>SelectionTool</name>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Add (Shift)</source>
        <translation>追加 (Shift)</translation>
    </message>
    <message>
        <source>Subtract (Ctrl)</source>
        <translation>除外 (Ctrl)</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>選択範囲</translation>
    </message>
    <message>
        <source>%1   ·   Shift: add   ·   Ctrl: subtract   ·   Ctrl+D: deselect</source>
        <translation>%1   ·   Shift: 追加   ·   Ctrl: 除外   ·   Ctrl+D: 選択を解除</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Intersect (both)</source>
        <translation>共通範囲 (両方)</translation>
    </message>
</context>
<context>
    <name>ShapeBakes</name>
    <message>
        <source>Bake Ambient Occlusion…</source>
        <translation>アンビエントオクルージョンをベイク…</translation>
    </message>
    <message>
        <source>As a layer in the occlusion channel, or as a mask.</source>
        <translation>オクルージョンチャンネルのレイヤー、またはマスクとしてベイクします。</translation>
    </message>
    <message>
        <source>Bake Curvature…</source>
        <translation>曲率をベイク…</translation>
    </message>
    <message>
        <source>A mask for worn edges, or for dirt in cavities.</source>
        <translation>エッジの摩耗や、くぼみの汚れに使うマスクです。</translation>
    </message>
    <message>
        <source>Remove Ambient Shading…</source>
        <translation>環境光の陰を除去…</translation>
    </message>
    <message>
        <source>Brightens the places of a scan that the model itself shades.</source>
        <translation>スキャンの中で、モデル自身の陰になっている部分を明るくします。</translation>
    </message>
    <message>
        <source>It becomes the mask of “%1”, and you can paint on it.</source>
        <translation>「%1」のマスクになり、その上からペイントできます。</translation>
    </message>
    <message>
        <source>It takes the place of the mask that “%1” has.</source>
        <translation>「%1」の現在のマスクは置き換えられます。</translation>
    </message>
    <message>
        <source>Bake Ambient Occlusion</source>
        <translation>アンビエントオクルージョンをベイク</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Finds how much of the sky each place on the model sees.</source>
        <translation>モデル上の各点から空がどれだけ見えるかを計算します。</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>作成するもの</translation>
    </message>
    <message>
        <source>An occlusion layer</source>
        <translation>オクルージョンレイヤー</translation>
    </message>
    <message>
        <source>A mask that shows in the shade</source>
        <translation>陰の部分を表示するマスク</translation>
    </message>
    <message>
        <source>A mask that shows in the open</source>
        <translation>開けた部分を表示するマスク</translation>
    </message>
    <message>
        <source>Baking ambient occlusion…</source>
        <translation>アンビエントオクルージョンをベイクしています…</translation>
    </message>
    <message>
        <source>Remove Ambient Shading</source>
        <translation>環境光の陰を除去</translation>
    </message>
    <message>
        <source>Photos show hollows darker than they are. This adds a layer on top that brightens them again. Its opacity sets the strength.</source>
        <translation>写真では、くぼみが実際より暗く写ります。それを明るく戻すレイヤーを一番上に追加します。強さは不透明度で調整できます。</translation>
    </message>
    <message>
        <source>Curvature becomes a layer&apos;s mask. Choose an unlocked layer first.</source>
        <translation>曲率はレイヤーのマスクになります。先に、ロックされていないレイヤーを選択してください。</translation>
    </message>
    <message>
        <source>Bake Curvature</source>
        <translation>曲率をベイク</translation>
    </message>
    <message>
        <source>Finds where the surface bends.</source>
        <translation>表面が曲がっている部分を検出します。</translation>
    </message>
    <message>
        <source>Show the layer on</source>
        <translation>表示する部分</translation>
    </message>
    <message>
        <source>Convex edges</source>
        <translation>凸部のエッジ</translation>
    </message>
    <message>
        <source>Cavities</source>
        <translation>くぼみ</translation>
    </message>
    <message>
        <source>Edges, and half where flat</source>
        <translation>エッジ（平坦部は半分）</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>How far an edge reaches. A share of the model&apos;s size.</source>
        <translation>エッジの及ぶ幅です。モデルのサイズに対する割合です。</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>コントラスト</translation>
    </message>
    <message>
        <source>Raise it for a model with gentle curves.</source>
        <translation>曲面が緩やかなモデルでは大きくします。</translation>
    </message>
    <message>
        <source>Baking curvature…</source>
        <translation>曲率をベイクしています…</translation>
    </message>
</context>
<context>
    <name>ShapeCommands</name>
    <message>
        <source>Place Shape</source>
        <translation>シェイプを配置</translation>
    </message>
    <message>
        <source>Moves, turns and scales it with a gizmo.</source>
        <translation>ギズモで移動、回転、拡大縮小します。</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>シェイプを複製</translation>
    </message>
    <message>
        <source>Delete Shape</source>
        <translation>シェイプを削除</translation>
    </message>
    <message>
        <source>Mask the Active Layer</source>
        <translation>アクティブレイヤーをマスク</translation>
    </message>
    <message>
        <source>The layer shows only inside the shape. The Properties panel softens the edge.</source>
        <translation>レイヤーはシェイプの内側だけに表示されます。境界はプロパティパネルでぼかせます。</translation>
    </message>
    <message>
        <source>Block the Active Photo</source>
        <translation>アクティブな写真を遮る</translation>
    </message>
    <message>
        <source>What lies behind the shape takes nothing from this photo.</source>
        <translation>シェイプの背後には、この写真が投影されなくなります。</translation>
    </message>
    <message>
        <source>Block All Photos of Its Layer</source>
        <translation>同じレイヤーの全写真を遮る</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>シェイプを追加</translation>
    </message>
    <message>
        <source>Lattice of dots</source>
        <translation>ドットの格子</translation>
    </message>
    <message>
        <source>Mask with Shape</source>
        <translation>シェイプでマスク</translation>
    </message>
    <message>
        <source>Block Photos</source>
        <translation>写真を遮る</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Rounded box</source>
        <translation>角丸ボックス</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>トーラス</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>GLSL function</source>
        <translation>GLSL 関数</translation>
    </message>
    <message>
        <source>That shape was the mask of: %1</source>
        <translation>このシェイプをマスクにしていたレイヤー: %1</translation>
    </message>
</context>
<context>
    <name>ShapeSelection</name>
    <message>
        <source>Place Shape</source>
        <translation>シェイプを配置</translation>
    </message>
    <message>
        <source>Place Element</source>
        <translation>要素を配置</translation>
    </message>
</context>
<context>
    <name>ShapesPanel</name>
    <message>
        <source>Change Shape</source>
        <translation>シェイプを変更</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>合体</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>交差</translation>
    </message>
    <message>
        <source>Morph to</source>
        <translation>モーフ</translation>
    </message>
    <message>
        <source>A shape can mask a layer, block photos, or stand in for a surface.</source>
        <translation>シェイプは、レイヤーのマスク、写真の遮蔽物、仮の表面として使えます。</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>シェイプを追加</translation>
    </message>
    <message>
        <source>Rename Shape</source>
        <translation>シェイプ名を変更</translation>
    </message>
    <message>
        <source>Show Shape</source>
        <translation>シェイプを表示</translation>
    </message>
    <message>
        <source>Hide Shape</source>
        <translation>シェイプを隠す</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Moves, turns and scales it within the shape.</source>
        <translation>シェイプ内で移動、回転、拡大縮小します。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>丸み</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>GLSL function</source>
        <translation>GLSL 関数</translation>
    </message>
    <message>
        <source>Define float shape(vec3 p): the distance to the surface, negative inside. It must never be more than the true distance.</source>
        <translation>float shape(vec3 p) を定義します。表面までの距離を、内側では負の値で返してください。実際の距離を超えてはいけません。</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>合成方法</translation>
    </message>
    <message>
        <source>How it joins the elements before it.</source>
        <translation>これより前の要素と合成する方法です。</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>モーフ</translation>
    </message>
    <message>
        <source>Smooth blend</source>
        <translation>スムーズ合成</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>境界</translation>
    </message>
    <message>
        <source>Cut off by</source>
        <translation>境界の形</translation>
    </message>
    <message>
        <source>Nothing of the shape lies outside its bound.</source>
        <translation>境界の外側のシェイプは切り取られます。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Scaling stretches the shape</source>
        <translation>拡大縮小でシェイプも伸縮</translation>
    </message>
    <message>
        <source>Otherwise it only widens the bound.</source>
        <translation>オフの場合は、境界だけが広がります。</translation>
    </message>
    <message>
        <source>Repeat within the bound</source>
        <translation>境界内で繰り返す</translation>
    </message>
    <message>
        <source>Spacing, or 0 for no copies</source>
        <translation>間隔（0 で繰り返しなし）</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Shows a fill layer or a photo on the shape.</source>
        <translation>塗りつぶしレイヤーや写真をシェイプ上に表示します。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>シェイプ</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>コマンドまたはキーを検索</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Click here and press the new keys</source>
        <translation>ここをクリックして新しいキーを押します</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>初期設定</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>ここに割り当て</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>すべて初期化</translation>
    </message>
    <message>
        <source>Choose a command, and press its new keys.</source>
        <translation>コマンドを選択して、新しいキーを押してください。</translation>
    </message>
    <message>
        <source>The view needs that key. Hold Ctrl or Alt with it.</source>
        <translation>そのキーはビューの操作に使われています。Ctrl または Alt と組み合わせてください。</translation>
    </message>
    <message>
        <source>%1 belongs to “%2”, which would lose it.</source>
        <translation>%1 は「%2」に割り当て済みです。その割り当ては解除されます。</translation>
    </message>
    <message>
        <source>Shortcuts…</source>
        <translation>ショートカット…</translation>
    </message>
</context>
<context>
    <name>SmudgeBrush</name>
    <message>
        <source>Smudge</source>
        <translation>指先</translation>
    </message>
    <message>
        <source>Drag: smear the colour along   ·   Ctrl+right drag: size</source>
        <translation>ドラッグ: 色をこする   ·   Ctrl+右ドラッグ: サイズ</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>How far colour is carried along.</source>
        <translation>色が引きずられる距離です。</translation>
    </message>
</context>
<context>
    <name>StackCommands</name>
    <message>
        <source>New Paint Layer</source>
        <translation>新規ペイントレイヤー</translation>
    </message>
    <message>
        <source>New Fill Layer</source>
        <translation>新規塗りつぶしレイヤー</translation>
    </message>
    <message>
        <source>Covers the model with values, images or a pattern. Its mask says where.</source>
        <translation>モデルを値、画像、パターンで覆います。範囲はマスクで指定します。</translation>
    </message>
    <message>
        <source>New Adjustment Layer</source>
        <translation>新規調整レイヤー</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>新規グループ</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ %1</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>塗りつぶし %1</translation>
    </message>
    <message>
        <source>Group Layers</source>
        <translation>レイヤーをグループ化</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>グループ解除</translation>
    </message>
    <message>
        <source>Ungroup “%1”?</source>
        <translation>「%1」のグループを解除しますか？</translation>
    </message>
    <message>
        <source>Its mask, opacity and blend mode go with it, so its layers may look different.</source>
        <translation>グループのマスク、不透明度、描画モードが失われるため、レイヤーの見た目が変わる場合があります。</translation>
    </message>
    <message>
        <source>Move Layer Up</source>
        <translation>レイヤーを上へ移動</translation>
    </message>
    <message>
        <source>Move Layer Down</source>
        <translation>レイヤーを下へ移動</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>レイヤーを複製</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>レイヤー名を変更</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>レイヤーをロック</translation>
    </message>
    <message>
        <source>Lock Transparency</source>
        <translation>透明部分をロック</translation>
    </message>
    <message>
        <source>Tools then change the paint that is there, but not its outline.</source>
        <translation>既存のペイントだけが変更され、その輪郭は保たれます。</translation>
    </message>
    <message>
        <source>Merging layers…</source>
        <translation>レイヤーを結合しています…</translation>
    </message>
    <message>
        <source>This merge cannot keep everything as it is.</source>
        <translation>この結合では、一部の内容をそのまま保てません。</translation>
    </message>
    <message>
        <source>Merge Anyway</source>
        <translation>このまま結合</translation>
    </message>
    <message>
        <source>The layers changed while they were being merged. Merge them again.</source>
        <translation>結合中にレイヤーが変更されました。もう一度結合してください。</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>下のレイヤーと結合</translation>
    </message>
    <message>
        <source>Merge Group</source>
        <translation>グループを結合</translation>
    </message>
    <message>
        <source>Merge Visible Layers</source>
        <translation>表示レイヤーを結合</translation>
    </message>
    <message>
        <source>Flatten to Paint</source>
        <translation>ペイントレイヤーに変換</translation>
    </message>
    <message>
        <source>Keeps what a photo or fill layer shows as ordinary paint.</source>
        <translation>写真レイヤーや塗りつぶしレイヤーの見た目を、通常のペイントに変換します。</translation>
    </message>
</context>
<context>
    <name>StencilTool</name>
    <message>
        <source>Stencil</source>
        <translation>ステンシル</translation>
    </message>
    <message>
        <source>Paints through a photo that lies over the view.</source>
        <translation>ビューに重ねた写真を通してペイントします。</translation>
    </message>
    <message>
        <source>Shown at</source>
        <translation>表示の濃さ</translation>
    </message>
    <message>
        <source>How strongly the stencil shows. It paints in full.</source>
        <translation>ステンシルを表示する濃さです。ペイントの濃さには影響しません。</translation>
    </message>
    <message>
        <source>Fit to View</source>
        <translation>ビューに合わせる</translation>
    </message>
    <message>
        <source>Drag: paint through the stencil   ·   Ctrl+drag: move it   ·   Handles: scale   ·   Knob: turn</source>
        <translation>ドラッグ: ステンシルでペイント   ·   Ctrl+ドラッグ: 移動   ·   ハンドル: 拡大縮小   ·   ノブ: 回転</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>左右反転</translation>
    </message>
</context>
<context>
    <name>Strokes</name>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1～%2 の数値</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>3つの数値</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a colour such as &quot;#e0a060&quot;</source>
        <translation>&quot;#e0a060&quot; のような色</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 には%2を指定してください</translation>
    </message>
    <message>
        <source>away from the position, and not straight along &quot;up&quot;</source>
        <translation>カメラの位置とは異なり、&quot;up&quot; の方向上にもない点</translation>
    </message>
    <message>
        <source>a list of 2 to %1 points</source>
        <translation>2～%1 個の点のリスト</translation>
    </message>
    <message>
        <source>a pressure and a share</source>
        <translation>筆圧と割合</translation>
    </message>
    <message>
        <source>greater than the pressure before it</source>
        <translation>直前より大きい筆圧</translation>
    </message>
    <message>
        <source>an object in which each name is %1</source>
        <translation>各名前が %1 であるオブジェクト</translation>
    </message>
    <message>
        <source>two angles</source>
        <translation>2つの角度</translation>
    </message>
    <message>
        <source>x, y and pressure, and perhaps the two angles of a tilt</source>
        <translation>x、y、筆圧（必要なら傾きの2つの角度も）</translation>
    </message>
    <message>
        <source>is not JSON: %1 at byte %2</source>
        <translation>JSON ではありません: %1（%2 バイト目）</translation>
    </message>
</context>
<context>
    <name>SymmetryFields</name>
    <message>
        <source>Mirror %1</source>
        <translation>%1 ミラー</translation>
    </message>
    <message>
        <source>Repeats the work on the other side of a plane, even out of sight.</source>
        <translation>見えない部分も含め、平面の反対側にも同じ操作を行います。</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>放射状</translation>
    </message>
    <message>
        <source>Repeats the work around an axis.</source>
        <translation>軸の周りに同じ操作を繰り返します。</translation>
    </message>
    <message>
        <source>Times around</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>回転軸</translation>
    </message>
    <message>
        <source>Centre along %1</source>
        <translation>%1 方向の中心</translation>
    </message>
    <message>
        <source>0% is the middle of the model, and 100% its end.</source>
        <translation>0% がモデルの中央、100% が端です。</translation>
    </message>
</context>
<context>
    <name>TextureSetFields</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Paint and masks carry over, and photo layers are baked again.</source>
        <translation>ペイントとマスクは引き継がれ、写真レイヤーは再ベイクされます。</translation>
    </message>
    <message>
        <source>UV set</source>
        <translation>UV セット</translation>
    </message>
    <message>
        <source>Which of the model&apos;s UVs take paint. The look carries over.</source>
        <translation>ペイントに使うモデルの UV です。見た目は引き継がれます。</translation>
    </message>
    <message>
        <source>UDIM tiles</source>
        <translation>UDIM タイル</translation>
    </message>
    <message>
        <source>Each UV square gets a texture of its own. Otherwise UVs wrap around.</source>
        <translation>UV タイルごとに個別のテクスチャを使います。オフの場合、UV は繰り返されます。</translation>
    </message>
    <message>
        <source>UDIM Tiles</source>
        <translation>UDIM タイル</translation>
    </message>
    <message>
        <source>Height range</source>
        <translation>ハイト範囲</translation>
    </message>
    <message>
        <source>How far black and white lie apart in the height channel, as a share of the model&apos;s size.</source>
        <translation>ハイトチャンネルの黒と白の高低差を、モデルのサイズに対する割合で指定します。</translation>
    </message>
    <message>
        <source>Height Range</source>
        <translation>ハイト範囲</translation>
    </message>
    <message>
        <source>Carrying the paint over…</source>
        <translation>ペイントを引き継いでいます…</translation>
    </message>
    <message>
        <source>Use UV Set %1</source>
        <translation>UV セット %1 を使用</translation>
    </message>
    <message>
        <source>UV Set</source>
        <translation>UV セット</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>UV 展開</translation>
    </message>
    <message>
        <source>The UVs of “%1” repeat, so paint would repeat too.</source>
        <translation>「%1」の UV は繰り返しているため、ペイントも繰り返されます。</translation>
    </message>
    <message>
        <source>The UVs of %1 texture sets repeat, so paint would repeat too.</source>
        <translation>%1 個のテクスチャセットの UV は繰り返しているため、ペイントも繰り返されます。</translation>
    </message>
    <message>
        <source>Texture Size</source>
        <translation>テクスチャサイズ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Texture set: %1</source>
        <translation>テクスチャセット: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n texture set(s)</source>
        <translation>
            <numerusform>テクスチャセット %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>UDIM tiles (%1)</source>
        <translation>UDIM タイル（%1）</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>%1, tiled</source>
        <translation>%1（タイリング）</translation>
    </message>
</context>
<context>
    <name>ToolParts</name>
    <message>
        <source>%1   ·   Alt+drag or middle button: orbit   ·   Wheel: zoom</source>
        <translation>%1   ·   Alt+ドラッグ / 中ボタン: オービット   ·   ホイール: ズーム</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Paint through</source>
        <translation>貫通してペイント</translation>
    </message>
    <message>
        <source>Also reaches surfaces that are out of sight or face away.</source>
        <translation>見えない面や裏を向いた面にも届きます。</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>UV island</source>
        <translation>UV アイランド</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>マテリアル</translation>
    </message>
</context>
<context>
    <name>TransferCommand</name>
    <message>
        <source>Bake from Another Model…</source>
        <translation>別のモデルからベイク…</translation>
    </message>
    <message>
        <source>Takes the colour and the detail of a dense scan or sculpt.</source>
        <translation>高密度のスキャンやスカルプトから、色とディテールを転写します。</translation>
    </message>
    <message>
        <source>Bake from Another Model</source>
        <translation>別のモデルからベイク</translation>
    </message>
    <message>
        <source>Models and projects</source>
        <translation>モデルとプロジェクト</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>What you take from %1 becomes layers. Both models must lie in the same place.</source>
        <translation>%1 から転写した内容はレイヤーになります。両方のモデルが同じ位置にある必要があります。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>Vertex colours</source>
        <translation>頂点カラー</translation>
    </message>
    <message>
        <source>Roughness, metallic, opacity and emissive</source>
        <translation>ラフネス、メタリック、不透明度、発光</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>ノーマル</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>ハイト</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation>アンビエントオクルージョン</translation>
    </message>
    <message>
        <source>The height layer starts hidden, because the normals show the same bumps already.</source>
        <translation>同じ凹凸がノーマルで表現されるため、ハイトのレイヤーは非表示で作成されます。</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>レイ</translation>
    </message>
    <message>
        <source>Search as far as the models lie apart</source>
        <translation>モデル間の距離に合わせて探索</translation>
    </message>
    <message>
        <source>Ray distance</source>
        <translation>レイの距離</translation>
    </message>
    <message>
        <source>How far to search on each side of the surface. A share of the model&apos;s size.</source>
        <translation>表面の両側を探索する距離です。モデルのサイズに対する割合です。</translation>
    </message>
    <message>
        <source>Keep rays straight at hard edges</source>
        <translation>ハードエッジでレイを傾けない</translation>
    </message>
    <message>
        <source>Details beside a hard edge do not lean, but the edge itself may be missed.</source>
        <translation>ハードエッジ付近のディテールは歪みませんが、エッジ自体が欠ける場合があります。</translation>
    </message>
    <message>
        <source>Baking from %1…</source>
        <translation>%1 からベイクしています…</translation>
    </message>
    <message>
        <source>Bake Again…</source>
        <translation>再ベイク…</translation>
    </message>
    <message>
        <source>Every ray met %1, at a distance of %2 %.</source>
        <translation>距離 %2 % で、すべてのレイが %1 に当たりました。</translation>
    </message>
    <message>
        <source>%1 % of the rays met nothing, at a distance of %2 %.</source>
        <translation>距離 %2 % では、レイの %1 % が何にも当たりませんでした。</translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>場所を表示</translation>
    </message>
    <message>
        <source>Show Misses</source>
        <translation>欠落箇所を表示</translation>
    </message>
    <message>
        <source>The top layer is red where nothing was found, and amber where the nearest point was taken.</source>
        <translation>一番上のレイヤーは、何も見つからなかった部分を赤、最も近い点で代用した部分をオレンジで示しています。</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>レイヤーを削除</translation>
    </message>
</context>
<context>
    <name>TransformGizmo</name>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>A size of 1 fits the model, and a position of 0 is its middle.</source>
        <translation>サイズ 1 がモデルの大きさ、位置 0 がモデルの中心です。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Drag an arrow or the dot to move, a ring to turn (Ctrl: in steps), a square or the outer circle to scale</source>
        <translation>矢印や点をドラッグで移動、リングで回転（Ctrl: 一定角度ずつ）、四角や外側の円で拡大縮小</translation>
    </message>
</context>
<context>
    <name>Unwrap</name>
    <message>
        <source>The mesh unwraps into %1 pieces, too many for a texture %2 texels wide. Choose a larger texture.</source>
        <translation>メッシュは %1 個のアイランドに展開され、幅 %2 テクセルのテクスチャには収まりません。より大きいテクスチャを選択してください。</translation>
    </message>
</context>
<context>
    <name>Unwrapper</name>
    <message>
        <source>Unwrapping…</source>
        <translation>UV 展開しています…</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>UV 展開</translation>
    </message>
    <message>
        <source>Lays the model out in new UVs. Its textures and your paint carry over, and photo layers are baked again.</source>
        <translation>モデルを新しい UV に展開します。テクスチャとペイントは引き継がれ、写真レイヤーは再ベイクされます。</translation>
    </message>
    <message>
        <source>Keep the detail</source>
        <translation>ディテールを維持</translation>
    </message>
    <message>
        <source>Texture size</source>
        <translation>テクスチャサイズ</translation>
    </message>
    <message>
        <source>Only the parts that have no UVs</source>
        <translation>UV のないパーツのみ</translation>
    </message>
    <message>
        <source>Merge the texture sets into one</source>
        <translation>テクスチャセットを1つに統合</translation>
    </message>
    <message>
        <source>The model has new UVs. Exporting writes it with them.</source>
        <translation>モデルの UV が新しくなりました。エクスポートすると、この UV を持つモデルも書き出されます。</translation>
    </message>
    <message>
        <source>The model has no UVs. Unwrapping…</source>
        <translation>モデルに UV がありません。展開しています…</translation>
    </message>
    <message>
        <source>Baking vertex colours…</source>
        <translation>頂点カラーをベイクしています…</translation>
    </message>
    <message>
        <source>The model had no UVs, so it was unwrapped.</source>
        <translation>モデルに UV がなかったため、展開しました。</translation>
    </message>
    <message>
        <source>Unwrap…</source>
        <translation>UV 展開…</translation>
    </message>
    <message>
        <source>Makes new UVs, and can merge a scan&apos;s many textures into one.</source>
        <translation>新しい UV を作成します。スキャンの多数のテクスチャを1つに統合することもできます。</translation>
    </message>
    <message>
        <source>That part had no UVs, so it was unwrapped. It takes paint now.</source>
        <translation>そのパーツに UV がなかったため、展開しました。これでペイントできます。</translation>
    </message>
</context>
<context>
    <name>UprightCommands</name>
    <message>
        <source>Set Upright</source>
        <translation>直立させる</translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>Level on Three Points</source>
        <translation>3点で水平にする</translation>
    </message>
    <message>
        <source>Turns a tilted scan upright. Exports keep the file&apos;s own coordinates.</source>
        <translation>傾いたスキャンを直立させます。エクスポートでは元のファイルの座標が保たれます。</translation>
    </message>
    <message>
        <source>Level by the Photos</source>
        <translation>写真をもとに水平にする</translation>
    </message>
</context>
<context>
    <name>UvOverlay</name>
    <message>
        <source>No UVs yet. Choose Model &gt; Unwrap, or just paint.</source>
        <translation>UV がまだありません。［モデル］&gt;［UV 展開］を選ぶか、そのままペイントしてください。</translation>
    </message>
    <message>
        <source>No UVs overlap</source>
        <translation>UV の重なりなし</translation>
    </message>
    <message>
        <source>Red: overlapping UVs</source>
        <translation>赤: 重なった UV</translation>
    </message>
    <message>
        <source>every face has UV area</source>
        <translation>UV 面積ゼロの面なし</translation>
    </message>
    <message>
        <source>yellow: faces without UV area</source>
        <translation>黄: UV 面積ゼロの面</translation>
    </message>
</context>
<context>
    <name>UvView</name>
    <message>
        <source>UV View Beside</source>
        <translation>UV ビューを並べて表示</translation>
    </message>
    <message>
        <source>UV View Alone</source>
        <translation>UV ビューのみ表示</translation>
    </message>
    <message>
        <source>UV View</source>
        <translation>UV ビュー</translation>
    </message>
    <message>
        <source>UV Wireframe</source>
        <translation>UV ワイヤーフレーム</translation>
    </message>
    <message>
        <source>Highlight UV Faults</source>
        <translation>UV の問題を強調表示</translation>
    </message>
    <message>
        <source>Marks overlapping UVs, and faces without area in UV.</source>
        <translation>重なった UV と、UV 上の面積がない面を示します。</translation>
    </message>
    <message>
        <source>The texture set to show</source>
        <translation>表示するテクスチャセット</translation>
    </message>
    <message>
        <source>Checking the UVs</source>
        <translation>UV を確認しています</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Orbit</source>
        <translation>オービット</translation>
    </message>
    <message>
        <source>Frame the Model</source>
        <translation>モデル全体を表示</translation>
    </message>
    <message>
        <source>Look From</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後ろ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>平行投影</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>ライティングあり</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>The texture&apos;s own colours, without lighting.</source>
        <translation>ライティングなしで、テクスチャ本来の色を表示します。</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>ワイヤーフレーム</translation>
    </message>
    <message>
        <source>Next Channel</source>
        <translation>次のチャンネル</translation>
    </message>
    <message>
        <source>One Channel</source>
        <translation>単一チャンネル</translation>
    </message>
    <message>
        <source>Shows one channel alone, without lighting.</source>
        <translation>1つのチャンネルだけを、ライティングなしで表示します。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Step Inside</source>
        <translation>中に入る</translation>
    </message>
    <message>
        <source>Stands in the middle of a room, with a wide view.</source>
        <translation>部屋の中央に立ち、広い視野で表示します。</translation>
    </message>
    <message>
        <source>Hold the right button to look around. The arrow keys walk.</source>
        <translation>右ボタンを押したまま動かすと見回せます。矢印キーで移動します。</translation>
    </message>
</context>
<context>
    <name>ViewPanel</name>
    <message>
        <source>Field of view</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>The view&apos;s angle from top to bottom. Widen it inside a room.</source>
        <translation>ビューの上端から下端までの角度です。室内では広げてください。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>断面</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>切り取る側</translation>
    </message>
    <message>
        <source>Opens the model up, for the eye and for the brush.</source>
        <translation>モデルを切り開いて、内部を見たりペイントしたりできるようにします。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後ろ</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Near side</source>
        <translation>手前</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Keep views here to come back to.</source>
        <translation>後で戻りたいビューをここに保存できます。</translation>
    </message>
    <message>
        <source>Bookmark This View</source>
        <translation>このビューをブックマーク</translation>
    </message>
    <message>
        <source>Delete Bookmark</source>
        <translation>ブックマークを削除</translation>
    </message>
    <message>
        <source>Rename Bookmark</source>
        <translation>ブックマーク名を変更</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>ブックマークを追加</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>ビュー %1</translation>
    </message>
    <message>
        <source>View</source>
        <translation>ビュー</translation>
    </message>
</context>
<context>
    <name>spolvero::AxisGizmo</name>
    <message>
        <source>Click an axis to look from that side</source>
        <translation>軸をクリックすると、その方向から表示します</translation>
    </message>
</context>
<context>
    <name>spolvero::BrushTool</name>
    <message>
        <source>Drag: paint   ·   Ctrl+click: pick a colour</source>
        <translation>ドラッグ: ペイント   ·   Ctrl+クリック: 色を取得</translation>
    </message>
    <message>
        <source>Drag: erase from the active layer</source>
        <translation>ドラッグ: アクティブレイヤーを消去</translation>
    </message>
    <message>
        <source>Drag: hide the active layer   ·   Ctrl+drag: show it again</source>
        <translation>ドラッグ: アクティブレイヤーを隠す   ·   Ctrl+ドラッグ: 再表示</translation>
    </message>
    <message>
        <source>%1   ·   Shift+click: line   ·   Ctrl+right drag: size   ·   Alt+drag or middle button: orbit, with Shift: pan   ·   Wheel: zoom</source>
        <translation>%1   ·   Shift+クリック: 直線   ·   Ctrl+右ドラッグ: サイズ   ·   Alt+ドラッグ / 中ボタン: オービット（Shift でパン）   ·   ホイール: ズーム</translation>
    </message>
    <message>
        <source>Paint Mask</source>
        <translation>マスクをペイント</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
</context>
<context>
    <name>spolvero::CameraImportDialog</name>
    <message>
        <source>Import Cameras</source>
        <translation>カメラをインポート</translation>
    </message>
    <message>
        <source>A camera file, or a COLMAP folder</source>
        <translation>カメラファイルまたは COLMAP フォルダー</translation>
    </message>
    <message>
        <source>The folder that holds the photos</source>
        <translation>写真のあるフォルダー</translation>
    </message>
    <message>
        <source>Choose the cameras that your photogrammetry program solved for this model. Their photos are blended onto it as one layer.</source>
        <translation>フォトグラメトリソフトがこのモデル用に推定したカメラを選択してください。写真は1つのレイヤーとしてモデルにブレンドされます。</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Camera File</source>
        <translation>カメラファイル</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
</context>
<context>
    <name>spolvero::CameraViews</name>
    <message>
        <source>Look Through the Camera</source>
        <translation>カメラ視点で見る</translation>
    </message>
    <message>
        <source>Shows the model as the selected photo&apos;s camera saw it, with the photo on top.</source>
        <translation>選択中の写真のカメラから見たモデルに、写真を重ねて表示します。</translation>
    </message>
    <message>
        <source>Show the Cameras</source>
        <translation>カメラを表示</translation>
    </message>
    <message>
        <source>Through %1   ·   Escape or orbit to leave</source>
        <translation>%1 の視点   ·   Esc またはオービットで終了</translation>
    </message>
</context>
<context>
    <name>spolvero::ColourPicker</name>
    <message>
        <source>Colour in hexadecimal</source>
        <translation>16進数のカラーコード</translation>
    </message>
</context>
<context>
    <name>spolvero::Commands</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>選択(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>モデル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>レイヤー(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>写真(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>シーン(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
</context>
<context>
    <name>spolvero::CurveEditor</name>
    <message>
        <source>Click to add a point. Right-click one to remove it.</source>
        <translation>クリックでポイントを追加、右クリックで削除します。</translation>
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
        <translation>ペイント %1</translation>
    </message>
</context>
<context>
    <name>spolvero::ExportDialog</name>
    <message>
        <source>Textures: PNG</source>
        <translation>テクスチャ: PNG</translation>
    </message>
    <message>
        <source>Textures: JPEG</source>
        <translation>テクスチャ: JPEG</translation>
    </message>
    <message>
        <source>Textures: TIFF</source>
        <translation>テクスチャ: TIFF</translation>
    </message>
    <message>
        <source>Textures: Targa</source>
        <translation>テクスチャ: Targa</translation>
    </message>
    <message>
        <source>Textures: OpenEXR</source>
        <translation>テクスチャ: OpenEXR</translation>
    </message>
    <message>
        <source>Model with textures: GLB</source>
        <translation>テクスチャ付きモデル: GLB</translation>
    </message>
    <message>
        <source>Model with textures: glTF</source>
        <translation>テクスチャ付きモデル: glTF</translation>
    </message>
    <message>
        <source>Model with textures: OBJ</source>
        <translation>テクスチャ付きモデル: OBJ</translation>
    </message>
    <message>
        <source>Layers: OpenRaster</source>
        <translation>レイヤー: OpenRaster</translation>
    </message>
    <message>
        <source>UV layout: PNG</source>
        <translation>UV レイアウト: PNG</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>What to write.</source>
        <translation>書き出す内容です。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>How the channels are packed into textures.</source>
        <translation>チャンネルをテクスチャにパックする方法です。</translation>
    </message>
    <message>
        <source>A texture for each channel</source>
        <translation>チャンネルごとに1枚のテクスチャ</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>Export Preset</source>
        <translation>エクスポートプリセット</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Texels a side. Type any number, or 0 to keep the size.</source>
        <translation>1辺のテクセル数です。任意の数値を入力できます。0 ではサイズを変更しません。</translation>
    </message>
    <message>
        <source>As painted</source>
        <translation>ペイント時のまま</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>ビット深度</translation>
    </message>
    <message>
        <source>Automatic follows the model&apos;s own textures, and gives height 16 bits.</source>
        <translation>自動では、モデル本来のテクスチャに合わせ、ハイトは 16 ビットにします。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>8 bits</source>
        <translation>8 ビット</translation>
    </message>
    <message>
        <source>16 bits</source>
        <translation>16 ビット</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>パディング</translation>
    </message>
    <message>
        <source>How many texels the islands&apos; colours reach into the gutter, so that no seam shows.</source>
        <translation>シームが見えないように、アイランドの色を余白へ広げるテクセル数です。</translation>
    </message>
    <message>
        <source>The whole gutter</source>
        <translation>余白全体</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>The UDIM tiles to write.</source>
        <translation>書き出す UDIM タイルです。</translation>
    </message>
    <message>
        <source>All, or a list such as 1001,1003-1005</source>
        <translation>すべて、または 1001,1003-1005 のように指定</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>命名規則</translation>
    </message>
    <message>
        <source>{name} is the file&apos;s name, {set} the texture set, {map} the kind of texture and {udim} the tile.</source>
        <translation>{name} はファイル名、{set} はテクスチャセット、{map} はテクスチャの種類、{udim} はタイルです。</translation>
    </message>
    <message>
        <source>Automatic, or a pattern such as T_{set}_{map}.{udim}</source>
        <translation>自動、または T_{set}_{map}.{udim} のように指定</translation>
    </message>
    <message>
        <source>Tiles are UDIM numbers, such as 1001,1003-1005.</source>
        <translation>タイルは 1001,1003-1005 のように UDIM 番号で指定してください。</translation>
    </message>
    <message>
        <source>Choose a file name in a folder that exists.</source>
        <translation>存在するフォルダー内のファイル名を指定してください。</translation>
    </message>
    <message>
        <source>%1 (replaces an original file)</source>
        <translation>%1（元のファイルを置き換え）</translation>
    </message>
    <message>
        <source>%1 (replaces a file)</source>
        <translation>%1（既存のファイルを置き換え）</translation>
    </message>
    <message>
        <source>Files to write: %1</source>
        <translation>書き出すファイル: %1</translation>
    </message>
</context>
<context>
    <name>spolvero::JobDisplay</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>spolvero::Jobs</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが不足しています。</translation>
    </message>
</context>
<context>
    <name>spolvero::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>No layers yet. Paint on the model, or drop a photo on it.</source>
        <translation>レイヤーがまだありません。モデルにペイントするか、写真をドロップしてください。</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>レイヤー名を変更</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>レイヤーを表示</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>レイヤーを隠す</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>レイヤーのロックを解除</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>レイヤーを移動</translation>
    </message>
    <message>
        <source>Click to paint the mask: white shows, black hides. Shift-click switches it off, and Alt-click shows it alone.</source>
        <translation>クリックでマスクをペイントします（白で表示、黒で非表示）。Shift+クリックで無効にし、Alt+クリックでマスクのみ表示します。</translation>
    </message>
    <message>
        <source>Click to unlock.</source>
        <translation>クリックでロックを解除します。</translation>
    </message>
    <message>
        <source>Its group is locked.</source>
        <translation>グループがロックされています。</translation>
    </message>
    <message>
        <source>Transparency is locked.</source>
        <translation>透明部分がロックされています。</translation>
    </message>
</context>
<context>
    <name>spolvero::LensDialog</name>
    <message>
        <source>Ordinary</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Straight lines stay straight. A rough angle will do: aligning by points refines it.</source>
        <translation>直線が直線のまま写ります。画角はおおよそで構いません。ポイントで位置合わせすると補正されます。</translation>
    </message>
    <message>
        <source>Fisheye</source>
        <translation>魚眼</translation>
    </message>
    <message>
        <source>Equidistant, the best guess for an unknown fisheye. A dark rim is found and left out.</source>
        <translation>等距離射影です。種類が不明な魚眼レンズに最適です。周囲の黒い縁は検出して除外します。</translation>
    </message>
    <message>
        <source>Fisheye, equisolid</source>
        <translation>魚眼（等立体角射影）</translation>
    </message>
    <message>
        <source>Keeps areas, and squeezes the edge of the picture.</source>
        <translation>面積が保たれ、画像の周辺部は圧縮されます。</translation>
    </message>
    <message>
        <source>Fisheye, stereographic</source>
        <translation>魚眼（立体射影）</translation>
    </message>
    <message>
        <source>Keeps shapes, and stretches the edge of the picture.</source>
        <translation>形が保たれ、画像の周辺部は引き伸ばされます。</translation>
    </message>
    <message>
        <source>Panorama</source>
        <translation>パノラマ</translation>
    </message>
    <message>
        <source>Equirectangular: all the way round, with the horizon across the middle.</source>
        <translation>正距円筒図法です。全周が写り、地平線が中央を横切ります。</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>平行投影</translation>
    </message>
    <message>
        <source>No perspective, as in a plan or an orthophoto.</source>
        <translation>図面やオルソ画像のように、遠近感がありません。</translation>
    </message>
    <message>
        <source>Calibration file</source>
        <translation>キャリブレーションファイル</translation>
    </message>
    <message>
        <source>From OpenCV, OCamCalib or Kalibr, or the lens of any camera file.</source>
        <translation>OpenCV、OCamCalib、Kalibr のファイル、または任意のカメラファイルのレンズです。</translation>
    </message>
    <message>
        <source>ST-map or direction table</source>
        <translation>ST マップまたは方向テーブル</translation>
    </message>
    <message>
        <source>An image with 16-bit or float samples. It is kept in the project.</source>
        <translation>16 ビットまたは浮動小数点の画像です。プロジェクト内に保存されます。</translation>
    </message>
    <message>
        <source>Plug-in</source>
        <translation>プラグイン</translation>
    </message>
    <message>
        <source>A shared library that computes the lens. It is a program: choose only one that you trust.</source>
        <translation>レンズを計算する共有ライブラリです。プログラムですので、信頼できるものだけを選択してください。</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>The angle that the photo spans from side to side.</source>
        <translation>写真の左端から右端までの角度です。</translation>
    </message>
    <message>
        <source>Photo&apos;s width</source>
        <translation>写真の範囲</translation>
    </message>
    <message>
        <source>As a share of the model&apos;s size.</source>
        <translation>モデルのサイズに対する割合です。</translation>
    </message>
    <message>
        <source>For all of the layer&apos;s photos</source>
        <translation>レイヤーのすべての写真に適用</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Plug-ins</source>
        <translation>プラグイン</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Calibrations</source>
        <translation>キャリブレーション</translation>
    </message>
    <message>
        <source>The image holds</source>
        <translation>画像の内容</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>An ST-map that undistorts</source>
        <translation>歪みを除去する ST マップ</translation>
    </message>
    <message>
        <source>An ST-map that redistorts</source>
        <translation>歪みを付加する ST マップ</translation>
    </message>
    <message>
        <source>Undistorted width</source>
        <translation>補正後の水平画角</translation>
    </message>
    <message>
        <source>The angle that the undistorted view spans from side to side.</source>
        <translation>歪み補正後の画像の、左端から右端までの角度です。</translation>
    </message>
</context>
<context>
    <name>spolvero::MainWindow</name>
    <message>
        <source>there is no such file.</source>
        <translation>ファイルが存在しません。</translation>
    </message>
    <message>
        <source>this is not a model, a photo or a camera file that Spolvero can read.</source>
        <translation>Spolvero で読み込めるモデル、写真、カメラファイルではありません。</translation>
    </message>
    <message>
        <source>open a model first, and then add photos and cameras to it.</source>
        <translation>先にモデルを開いてから、写真やカメラを追加してください。</translation>
    </message>
    <message>
        <source>Drop one file at a time. For many photos, drop their camera file.</source>
        <translation>ファイルは1つずつドロップしてください。写真が多い場合は、カメラファイルをドロップしてください。</translation>
    </message>
</context>
<context>
    <name>spolvero::NoticeBoard</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>%1 件すべてを表示</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>通知</translation>
    </message>
</context>
<context>
    <name>spolvero::PairCanvas</name>
    <message>
        <source>Reading the photo…</source>
        <translation>写真を読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>spolvero::PhotoList</name>
    <message>
        <source>Switch Photo On</source>
        <translation>写真を有効にする</translation>
    </message>
    <message>
        <source>Switch Photo Off</source>
        <translation>写真を無効にする</translation>
    </message>
</context>
<context>
    <name>spolvero::PhotoMaskDialog</name>
    <message>
        <source>Mask %1</source>
        <translation>%1 をマスク</translation>
    </message>
    <message>
        <source>Paint over what must not land on the model, such as a tree or a passer-by. Hold Ctrl, or use the right button, to bring it back. The wheel zooms and the middle button pans.</source>
        <translation>木や通行人など、モデルに投影したくない部分を塗ってください。Ctrl を押しながら塗るか右ボタンを使うと、元に戻せます。ホイールでズーム、中ボタンでパンします。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>硬さ</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Discard the changes to this mask?</source>
        <translation>このマスクへの変更を破棄しますか？</translation>
    </message>
    <message>
        <source>They cannot be brought back.</source>
        <translation>破棄した変更は元に戻せません。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>spolvero::PlacingTool</name>
    <message>
        <source>Drag: move   ·   Handles: scale   ·   Knob: turn   ·   Enter: apply   ·   Escape: cancel</source>
        <translation>ドラッグ: 移動   ·   ハンドル: 拡大縮小   ·   ノブ: 回転   ·   Enter: 適用   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>左右反転</translation>
    </message>
</context>
<context>
    <name>spolvero::Toolbox</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール設定</translation>
    </message>
</context>
<context>
    <name>spolvero::WelcomeView</name>
    <message>
        <source>Project photos onto 3D models, paint on them, and export the textures.</source>
        <translation>3D モデルに写真を投影し、ペイントして、テクスチャをエクスポート。</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>モデルを開く</translation>
    </message>
    <message>
        <source>OBJ, PLY, glTF, FBX, DAE or STL. You can also drop it on this window.</source>
        <translation>OBJ、PLY、glTF、FBX、DAE、STL に対応。このウィンドウにドロップしても開けます。</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>A scan with its photos and cameras, textured in a few seconds.</source>
        <translation>写真とカメラ付きのスキャンに、数秒でテクスチャを作成します。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
</context>
</TS>

# Colours that can be read in two ways pass under neither.
source "$SOURCE_DIR/tests/support/lib.sh"
goldframe() { "$BUILD_DIR/tests/small_models" "$@"; }
right=$REFERENCE/faults/grey-right.png
wrong=$REFERENCE/faults/grey-wrong.png # light grey for grey

exits 0 goldframe verify grey "$right" --tick 3
refuses "more than one way.*--palette" verify grey "$wrong" --tick 3
refuses "more than one way" verify grey "$wrong"

goldframe dump grey --tick 3 --region ntsc -o ntsc.png
area='"vic_x": 24, "line": 51, "width": 24, "height": 8, "min": 1'
echo '{"mid_run": true, "checks": [{"type": "ink", '"$area"', "colours": [12]}]}' >grey.json
echo '{"mid_run": true, "checks": [{"type": "ink", '"$area"'}]}' >any.json
exits 0 goldframe check grey.json "$right" ntsc.png
refuses "grey-wrong.png: .*more than one way" check grey.json "$wrong" ntsc.png
exits 0 goldframe check any.json "$wrong" ntsc.png

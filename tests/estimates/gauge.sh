# A program that times itself, and costs that stand for its real build: each is from 0.6 to 1.5
# times its estimate.
source "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
GAUGE=$SOURCE_DIR/tests/estimates/programs/gauge.c

goldframe costs "$GAUGE" |
    awk '$1 ~ /\./ && $2 ~ /^[0-9]+$/ { print $1, int($2 * (6 + NR % 3 + 7 * (NR % 11 == 0)) / 10) + 1 }' >real.txt
echo "1..30000 fire" >reading.txt
echo "5..30000 down" >noise.txt

packed() { tr -d ' \n' <out >packed; }

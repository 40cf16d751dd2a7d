# passes_only_graded EXPECT.json FLAG...: the graded run passes those checks and the self-test fails.
passes_only_graded() {
    local checks=$1
    shift
    for pilot in graded selftest; do
        for region in pal ntsc; do
            goldframe dump shmup --set autopilot=$pilot --region $region --tick 300 "$@" \
                -o $pilot-$region.png
        done
    done
    exits 0 goldframe check "$checks" graded-pal.png graded-ntsc.png
    says out '^PASS.*RESULT 01 PASS'
    lacks out '^FAIL'
    exits 1 goldframe check "$checks" selftest-pal.png selftest-ntsc.png
    says out '^FAIL.*RESULT 02 FAIL'
}

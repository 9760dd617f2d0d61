/* The picture of each shell and scene. After a change that is meant, run `make golden`. */
#include "support/files.h"
#include "support/testing.h"

TEST(every_frame_is_as_it_was)
{
    int status = 0;
    scratch_folder();
    const char *differences = command_output(
        "sh tests/golden/make.sh $FW $SCRATCH && diff -x make.sh -x '*.list' tests/golden $SCRATCH 2>&1",
        &status);
    assert_string_equal(differences, "");
    assert_int_equal(status, 0);
}

RUN_TESTS(CASE(every_frame_is_as_it_was))

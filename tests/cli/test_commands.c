// The commands, run as from a shell.
#include "cli/run.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

static void write_maps(void) {
    char *teams = read_file(PROJECT_DIR "/tests/cli/teams.frontier");
    write_file("t.frontier", teams);
    free(teams);
    write_file("ids.csv", "29,29,30\n");
    write_file("m.txt", "S~G\n.f.\n");
    write_file("wall.txt", "S.#G\n");
    write_file("bare.txt", "...\n");
    write_file("empty.txt", "");
    write_file("ragged.txt", "...\n..\n");
    write_file("cut.map", "type octile\nheight 2\nwidth 2\nmap\n..\n");
    write_file("huge.map", "type octile\nheight 9000\nwidth 9000\nmap\n");
    write_file("title.csv", "Caves\n1,2\n");
    write_file("right.scen", "version 1\n0 bare.txt 3 1 0 0 2 0 2.005\n");
    write_file("wrong.scen", "version 1\n0 bare.txt 3 1 0 0 2 0 2\n0 bare.txt 3 1 0 0 1 0 1.01\n");
    write_file("b.frontier", "{\"frontier\": 2, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1}],"
                             "\"rows\": [\"....\", \"....\"], \"barriers\": [{\"from\": [2, 0], \"to\": [3, 0]}],"
                             "\"links\": [{\"from\": [0, 0], \"to\": [3, 1], \"cost\": 0.5, \"one_way\": true}],"
                             "\"unit_types\": [{\"name\": \"ogre\", \"move\": 9, \"size\": 2}],"
                             "\"units\": [{\"type\": \"ogre\", \"team\": \"a\", \"at\": [0, 0]}]}");
    write_file("u.frontier",
               "{\"frontier\": 1, \"terrain\": [{\"name\": \"a \\\"b\\\"\", \"symbol\": \".\", \"cost\": 1}],"
               "\"rows\": [\".....\"], \"unit_types\": [{\"name\": \"pawn\", \"move\": 1, \"vision\": 1}], \"units\": ["
               "{\"type\": \"pawn\", \"team\": \"a\", \"at\": [0, 0]}, {\"type\": \"pawn\", \"team\": \"b\", \"at\": "
               "[4, 0]}]}");
}

// The expected value is compact JSON.
static const struct {
    const char *line;
    int status;
    const char *key, *expected;
} answers[] = {
    {"info wall.txt", 0, "passable", "3"},
    {"info u.frontier", 0, "terrain",
     "[{\"name\":\"a \\\"b\\\"\",\"symbol\":\".\",\"cost\":1,\"opaque\":false,\"cells\":5}]"},
    {"info m.txt --cost ~=mountain --unit tank", 0, "passable", "5"},
    {"path m.txt", 0, "path", "[[0,0],[0,1],[1,1],[2,1],[2,0]]"},
    {"path --algo=bfs m.txt", 0, "cost", "11"},
    {"path m.txt --cost ~=2 --cost f=wall", 0, "cost", "3"},
    {"path m.txt --unit heli", 0, "cost", "2"},
    {"path m.txt --diagonal sqrt2 --queue scan", 0, "cost", "4.242642"},
    {"path m.txt --algo dijkstra --to 0,1 --trace", 0, "expanded", "2"},
    {"path m.txt --weight 0", 0, "cost", "5"},
    {"path m.txt --algo astar --weight 10", 0, "cost", "11"},
    {"path wall.txt", 1, "reason", "\"unreachable\""},
    {"path wall.txt --from 2,0 --nearest", 1, "reason", "\"start blocked\""},
    {"path wall.txt --to 2,0", 1, "cost", "null"},
    {"path wall.txt --nearest", 0, "path", "[[0,0],[1,0]]"},
    {"scen bare.txt right.scen", 0, "queries", "1"},
    {"scen bare.txt wrong.scen --algo jps", 1, "wrong", "1"},
    {"field wall.txt --from 0,0", 0, "values", "[[0,1,null,null]]"},
    {"field m.txt --to 1,0 --to 0,1", 0, "values", "[[1,0,4],[0,1,3]]"},
    {"field bare.txt --flee 0,0", 0, "values", "[[-0.4,-1.4,-2.4]]"},
    {"range u.frontier --at 4,0", 0, "move", "[[3,0,1],[4,0,0]]"},
    {"range u.frontier --at 4,0 --move 0", 0, "attack", "[[3,0]]"},
    {"range m.txt --unit tank --move 4", 0, "move", "[[0,0,0],[0,1,1],[1,1,4]]"},
    {"danger u.frontier --team b", 0, "values", "[[1,1,1,0,0]]"},
    {"danger u.frontier --at 4,0", 0, "values", "[[1,1,1,0,0]]"},
    {"influence u.frontier --radius 4", 0, "a", "[[1,0.75,0.5,0.25,0]]"},
    {"influence u.frontier --radius 4 --threshold 0.501", 0, "control", "[\"a===b\"]"},
    {"fov wall.txt --radius 99999999999", 0, "visible", "[[0,0],[1,0],[2,0]]"},
    {"fov u.frontier --at 0,0 --unit pawn", 0, "visible", "[[0,0],[1,0]]"},
    {"info b.frontier", 0, "links", "1"},
    {"info m.txt --grid hex-odd-q", 0, "grid", "\"hex-odd-q\""},
    {"path m.txt --grid hex-odd-r --from 0,1 --to 1,0", 0, "path", "[[0,1],[1,0]]"},
    {"path b.frontier --from 0,0 --to 3,0", 0, "cost", "1.5"},
    {"path b.frontier --from 3,0 --to 0,0", 0, "cost", "5"},
    {"range b.frontier --at 1,1", 0, "move", "[[0,0,0],[1,0,1]]"},
    {"convert m.txt out.frontier", 0, "width", "3"},
    {"info ids.csv --numbers tiles --cost 29=1 --cost 30=wall", 0, "passable", "2"},
    {"path ids.csv --numbers costs --from 0,0 --to 2,0", 0, "cost", "59"},
    {"info m.txt --reach circle", 0, "reach", "\"circle\""},
    {"info t.frontier", 0, "teams",
     "[{\"name\":\"a\",\"allies\":[\"c\"]},{\"name\":\"b\",\"allies\":[]},{\"name\":\"c\",\"allies\":[\"a\"]},"
     "{\"name\":\"h\",\"allies\":[]}]"},
    {"path m.txt --to 1,0 --to 2,1", 0, "path", "[[0,0],[0,1],[1,1],[2,1]]"},
    {"path m.txt --within 1", 0, "cost", "4"},
    {"path m.txt --within 1 --reach square", 0, "cost", "3"},
    {"path m.txt --to 1,0 --to 2,1", 0, "goal", "[2,1]"},
    {"path m.txt --to 2,0 --to 2,1 --within 1", 0, "goal", "[2,1]"},
    {"path b.frontier --at 0,0 --to 3,0 --to 2,1", 0, "goal", "[2,1]"},
    {"path wall.txt --to 2,0 --to 3,0 --nearest", 0, "goal", "null"},
    {"path bare.txt --from 1,0 --to 0,0 --within 2-5", 0, "path", "[[1,0],[2,0]]"},
    {"path m.txt --limit 5", 0, "cost", "5"},
    {"path m.txt --limit 4.99", 1, "reason", "\"too far\""},
    {"path m.txt --limit 3 --nearest", 0, "path", "[[0,0],[0,1],[1,1]]"},
    {"path m.txt --avoid 1,1", 0, "cost", "11"},
    {"path m.txt --avoid 1,1 --avoid 1,0", 1, "reason", "\"unreachable\""},
    {"path t.frontier --at 0,0 --to 2,1", 1, "reason", "\"goal blocked\""},
    {"path t.frontier --at 0,0 --to 2,2 --avoid 0,1 --avoid 1,1", 0, "path", "[[0,0],[1,0],[2,0],[2,1],[2,2]]"},
    {"path t.frontier --at 7,2 --to 4,1 --avoid 5,2", 0, "cost", "6"},
    {"path b.frontier --at 1,1 --to 2,0", 0, "path", "[[0,0],[1,0]]"},
    {"path t.frontier --at 0,0 --to 6,0 --turns", 0, "stops", "[[3,0],[5,0],[6,0]]"},
    {"path t.frontier --at 0,0 --to 6,0 --turns --trace", 0, "left", "2"},
    {"path t.frontier --at 0,0 --to 0,0 --turns", 0, "turns", "0"},
    {"path t.frontier --at 0,0 --to 5,1 --turns", 1, "turns", "null"},
    {"path t.frontier --from 0,2 --to 7,0 --straight", 0, "bends", "1"},
    {"path t.frontier --from 0,0 --to 2,2 --smooth", 0, "waypoints", "[[0,0],[2,2]]"},
    {"path wall.txt --smooth", 1, "waypoints", "[]"},
    {"field bare.txt --from 0,0 --avoid 1,0", 0, "values", "[[0,null,null]]"},
    {"field bare.txt --to 0,0 --avoid 1,0", 0, "values", "[[0,1,null]]"},
    {"field u.frontier --at 0,0", 0, "values", "[[0,1,2,3,null]]"},
    {"field u.frontier --at 4,0 --from 2,0", 0, "values", "[[null,1,0,1,2]]"},
    {"range u.frontier --at 4,0 --team h", 0, "move", "[[3,0,1],[4,0,0]]"},
    {"range t.frontier --at 0,0 --move 0 --reach square", 0, "attack", "[[1,0],[0,1],[1,1]]"},
    {"range t.frontier --at 2,1 --target 4,0", 0, "firing", "[[2,1,0],[2,0,1]]"},
    {"range t.frontier --at 2,1 --target 5,1", 0, "firing", "[]"},
    {"range b.frontier --at 3,1 --team b --move 1 --target 0,0", 0, "firing", "[[2,1,1]]"},
    {"danger t.frontier --at 0,0 --on 3,0", 0, "threats", "[{\"type\":\"bow\",\"team\":\"b\",\"at\":[5,1]}]"},
    {"danger t.frontier --team c --on 0,2", 0, "threats", "[]"},
    {"influence u.frontier --radius 4 --team b", 0, "a", "[[0,0.25,0.5,0.75,1]]"},
    {"influence t.frontier --radius 1 --team c", 0, "control", "[\"a.......\",\"..a..b..\",\".......b\"]"},
    {"fov t.frontier --team c", 0, "visible", "[[0,0],[1,0],[2,0],[0,1],[1,1],[2,1],[3,1],[2,2]]"},
};

START_TEST(json_answers) {
    char line[200];
    snprintf(line, sizeof line, "%s --json", answers[_i].line);
    ck_assert_int_eq(run(line), answers[_i].status);
    ck_assert_str_eq(printed.err, "");
    json_t *root = json_loads(printed.out, 0, NULL);
    char *value =
        json_dumps(json_object_get(root, answers[_i].key), JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
    ck_assert_pstr_eq(value, answers[_i].expected);
    free(value);
    json_decref(root);
}
END_TEST

static const char *const pictures[][2] = {
    {"info m.txt", "S~G\n.f.\n\n3 by 2 cells, 6 passable"},
    {"info m.txt", " 1 cell\n"},
    {"fov --help", "this unit type's vision"},
    {"path m.txt", "S~G\n***\n\ncost 5, steps 4,"},
    {"path wall.txt --nearest", "no path: unreachable; nearest cell 1,0, cost 1"},
    {"path m.txt --algo dijkstra --queue heap --trace",
     "improved 1,0 from unseen to 10\npushed 1,0 with priority 10\n"},
    {"scen bare.txt wrong.scen", "line 3: 0,0 to 1,0 should cost 1.01, but got 1\n2 queries, 1 wrong"},
    {"field wall.txt --from 0,0", "     0     1     #     .\n\n2 cells reached, with values from 0 to 1"},
    {"range u.frontier --at 0,0", "@ox.B\n"},
    {"danger u.frontier", "A.11B\n\nteam a can be hit on 3 cells"},
    {"influence u.frontier", "Aa=bB\n\nteam a holds 2 cells"},
    {"danger b.frontier", "AA..\nAA..\n"},
    {"fov wall.txt", "@.# \n\n@ sees 3 cells"},
    {"info t.frontier", "team a, to move, is allied with team c\nteam b is allied with none\n"},
    {"path m.txt --avoid 1,1 --within 1", "S*G\n.x.\n\nto 1,0, cost 10,"},
    {"path t.frontier --at 0,0 --to 7,0 --turns", "@**1*2*3\n..C#.B..\n"},
    {"path t.frontier --at 0,0 --to 7,0 --turns", "\nturns 3, move points left 1, stops 3,0 5,0 7,0\n"},
    {"path m.txt --straight --smooth", "S~G\n+*+\n\ncost 5, steps 4, bends 2,"},
    {"path m.txt --to 2,0 --to 2,1 --within 1", "\nto 1,1 for the goal 2,1, cost 3,"},
    {"path u.frontier --at 0,0 --to 4,0", "goal blocked; cells expanded 0\n--within 1 would end beside the goal"},
    {"field wall.txt --from 3,0", "\n1 cell reached"},
    {"fov wall.txt --radius 0", "@ sees 1 cell within"},
    {"path m.txt --smooth", "\nwaypoints (+) 0,0 0,1 2,1 2,0\n"},
    {"field u.frontier --at 0,0 --avoid 2,0", "     0     1     x     .     B\n"},
    {"range t.frontier --at 2,1 --target 4,0", "it can hit 4,0 from 2 of them (*); the cheapest is 2,1, at 0\n"},
    {"range t.frontier --at 2,1 --target 5,1", "it cannot hit 5,1 this turn\n"},
    {"danger t.frontier --on 4,2", "4,2 can be hit by:\n  team b's bow at 5,1\n  team h's pawn at 7,2\n"},
    {"influence t.frontier --team h", "(a) held by team h, and"},
    {"influence t.frontier --team h", "(b) by teams a, b and c;"},
    {"fov t.frontier --team a", "..C#    \n  .     \n\n8 cells in sight of teams a and c\n"},
    {"--help", "frontier [MAP]                      stand in for the window"},
    {"-h", "--size N"},
    {"fov --help", "--shape circle|diamond|square"},
    {"--version", "frontier 0."},
    {"", "size 1, no map"},
    {"--size 3 -- wall.txt", "size 3, 1 1 # 1"},
};

START_TEST(text_answers) {
    ck_assert_int_ne(run(pictures[_i][0]), CLI_BAD_INPUT);
    assert_mentions(printed.out, pictures[_i][1]);
}
END_TEST

static const char *const mistakes[][2] = {
    {"info gone.txt", "gone.txt: No such file"},
    {"info empty.txt", "empty.txt: the file is empty"},
    {"info cut.map", "cut.map: the file is cut off"},
    {"info ragged.txt", "ragged.txt: line 2"},
    {"info huge.map", "8192"},
    {"pth m.txt", "unknown command \"pth\""},
    {"path", "an argument is missing: frontier path MAP"},
    {"path m.txt m.txt", "unexpected argument"},
    {"path m.txt --fast", "unknown option --fast; see frontier path --help"},
    {"path m.txt -xy", "unknown option -x"},
    {"path m.txt --algo bfs --algo astar", "--algo is given twice"},
    {"path m.txt --diag=1 --diagonal 1", "--diagonal is given twice"},
    {"path m.txt --json --json", "--json is given twice"},
    {"path m.txt --from 1,1 --from 0,1", "--from is given twice"},
    {"path m.txt --to 1,1 --to 3,1", "--to 3,1 is off the map"},
    {"path m.txt --avoid 1,1 --avoid x", "--avoid is \"x\""},
    {"path m.txt --within -1", "--within is \"-1\", but must be MAX or MIN-MAX"},
    {"path m.txt --within 1-", "--within is \"1-\""},
    {"path m.txt --within 1.5", "--within is \"1.5\""},
    {"path m.txt --within 3-2", "--within is 3-2, but the minimum cannot be above"},
    {"path m.txt --limit -1", "--limit is -1"},
    {"path m.txt --limit 3 --algo bfs", "--limit cannot be given with --algo bfs"},
    {"path m.txt --at 0,0", "--at: there is no unit at 0,0"},
    {"path t.frontier --at 0,0 --from 1,0 --to 2,0", "--at cannot be given with --from"},
    {"path t.frontier --at 0,0 --unit bow --to 2,0", "--at cannot be given with --unit"},
    {"path m.txt --turns", "--turns needs --at"},
    {"path t.frontier --at 0,0 --to 2,0 --turns --limit 4", "--turns cannot be given with --limit"},
    {"path t.frontier --at 0,0 --to 2,0 --turns --nearest", "--turns cannot be given with --nearest"},
    {"path t.frontier --at 0,0 --to 2,0 --turns --straight", "--turns cannot be given with --straight"},
    {"path t.frontier --at 0,0 --to 2,0 --turns --smooth", "--turns cannot be given with --smooth"},
    {"path t.frontier --at 0,0 --to 2,0 --turns --algo bfs", "--turns compares all the ways to a cell, so --algo"},
    {"path m.txt --straight --algo jps", "--straight compares"},
    {"path m.txt --straight --weight 2", "--straight is exact, so --weight"},
    {"path m.txt --smooth --grid hex-odd-r", "--smooth: "},
    {"path b.frontier --at 0,0 --to 2,0 --smooth --trace", "--smooth: "},
    {"path m.txt --reach diamond --grid hex-odd-r", "--reach: on hexagons"},
    {"field t.frontier --at 0,0 --unit bow", "--at cannot be given with --unit"},
    {"field b.frontier --at 0,0 --to 0,1", "--to 0,1 is blocked to a unit of 2 by 2 cells"},
    {"range t.frontier --at 0,0 --target 8,0", "--target 8,0 is off the map"},
    {"fov t.frontier --team a --radius 3", "--team cannot be given with --radius"},
    {"danger t.frontier --unit bow", "unknown option --unit; see frontier danger"},
    {"influence t.frontier --unit bow", "unknown option --unit; see frontier influence"},
    {"convert t.frontier o.frontier --unit bow", "unknown option --unit; see frontier convert"},
    {"--size 3 --size 4", "--size is given twice"},
    {"-hhhhhhhhhh", "--help is given twice"},
    {"path m.txt --to", "--to needs a value"},
    {"path m.txt --nearest=yes", "takes no value"},
    {"path m.txt --weight 10.5", "--weight"},
    {"path m.txt --weight 2 --algo jps", "must be astar or auto"},
    {"path m.txt --algo best", "one of auto|bfs|dijkstra|astar|jps"},
    {"path m.txt --diagonal 2", "--diagonal is \"2\""},
    {"path m.txt --to 1", "must be X,Y"},
    {"path m.txt --to 4294967296,0", "off the map"},
    {"path m.txt --unit mech", "infantry, tank, heli, artillery"},
    {"path m.txt --algo jps --trace --json", "cost"},
    {"path m.txt --layer Floor", "has no layers"},
    {"path title.csv", "has no start; give --from X,Y"},
    {"scen m.txt right.scen", "right.scen: line 2: the query is for a map of 3 by 1"},
    {"scen m.txt m.txt", "line 1: a query is"},
    {"field m.txt", "one of --from, --to and --flee"},
    {"field m.txt --from 0,0 --to 1,1", "only one"},
    {"field wall.txt --flee 2,0", "--flee 2,0 is on wall"},
    {"range wall.txt --at 2,0", "cannot stand on wall"},
    {"range wall.txt --move -1", "not negative"},
    {"danger u.frontier --team i", "one of a|b|c|d|e|f|g|h"},
    {"danger u.frontier --at 2,0", "no unit at 2,0"},
    {"danger u.frontier --at 4,0 --team a", "is of team b"},
    {"influence u.frontier --radius 0", "--radius is 0"},
    {"influence u.frontier --threshold x", "--threshold is x"},
    {"path m.txt --grid hex-odd-r --diagonal 1", "hexagons have no diagonals"},
    {"info b.frontier --grid hex-odd-r", "--grid: the ogre at (0, 0) is larger than one cell"},
    {"fov m.txt --grid hex-odd-r --shape square", "--shape: on hexagons"},
    {"fov m.txt --radius -1", "negative"},
    {"convert m.txt m.txt", "imported from"},
    {"convert m.txt gone/m.frontier", "cannot save gone/m.frontier: No such file"},
    {"--size 10", "from 1 to 9"},
};

START_TEST(a_mistake_gets_one_message_and_status_2) {
    ck_assert_int_eq(run(mistakes[_i][0]), CLI_BAD_INPUT);
    ck_assert_str_eq(printed.out, "");
    assert_mentions(printed.err, mistakes[_i][1]);
    ck_assert_msg(strchr(printed.err, '\n')[1] == '\0', "%s", printed.err);
}
END_TEST

START_TEST(what_an_import_left_out_is_noted) {
    ck_assert_int_eq(run("info title.csv"), CLI_DONE);
    ck_assert_str_eq(printed.err, "frontier: title.csv: note: skipped line 1 as a title\n");
}
END_TEST

START_TEST(a_goal_that_leads_nobody_there_is_noted) {
    ck_assert_int_eq(run("field u.frontier --at 0,0 --to 4,0"), CLI_DONE);
    assert_mentions(printed.err, "note: an enemy blocks 4,0");
    ck_assert_int_eq(run("field b.frontier --at 0,0 --to 1,0 --avoid 2,1 --json"), CLI_DONE);
    assert_mentions(printed.err, "note: --avoid blocks 1,0");
    ck_assert_int_eq(run("field t.frontier --at 0,0 --to 2,1"), CLI_DONE);
    ck_assert_str_eq(printed.err, "");
}
END_TEST

START_TEST(convert_keeps_the_options) {
    ck_assert_int_eq(run("convert m.txt out.frontier --diagonal 1 --cost ~=1.5"), CLI_DONE);
    ck_assert_int_eq(run("path out.frontier --to 1,1"), CLI_DONE);
    assert_mentions(printed.out, "cost 2, steps 1");
    ck_assert_str_eq(outcome_of("out.frontier", NULL), "1 1.5 1/1 2 1");
}
END_TEST

START_TEST(rules_bring_their_reach_and_alliances) {
    ck_assert_int_eq(run("convert t.frontier r.frontier --reach circle"), CLI_DONE);
    ck_assert_int_eq(run(_i ? "convert m.txt o.frontier --rules r.frontier --force"
                            : "convert u.frontier o.frontier --rules r.frontier --force"),
                     CLI_DONE);
    fr_document *document = open_map("o.frontier", NULL);
    ck_assert(fr_grid_rules(fr_document_grid(document)).reach == FR_REACH_CIRCLE);
    ck_assert(fr_allied(fr_document_allies(document), 0, 2) && !fr_allied(fr_document_allies(document), 0, 1));
    fr_document_destroy(document);
}
END_TEST

START_TEST(a_large_map_is_cropped_or_shrunk) {
    fr_document *document = fr_document_create(400, 300, NULL);
    ck_assert(fr_document_save(document, "large.frontier", NULL));
    fr_document_destroy(document);
    run("fov large.frontier --at 200,299 --radius 1");
    assert_mentions(printed.out, " . \n.@.\n(the part of the map from 199,298)");
    run("field large.frontier --from 0,0");
    assert_mentions(printed.out, "999\n(a character is 3 by 3 cells)");
}
END_TEST

void add_tests(TCase *tests) {
    use_scratch_folder(tests);
    tcase_add_checked_fixture(tests, write_maps, forget_run);
    tcase_add_loop_test(tests, json_answers, 0, COUNT(answers));
    tcase_add_loop_test(tests, text_answers, 0, COUNT(pictures));
    tcase_add_loop_test(tests, a_mistake_gets_one_message_and_status_2, 0, COUNT(mistakes));
    tcase_add_test(tests, what_an_import_left_out_is_noted);
    tcase_add_test(tests, a_goal_that_leads_nobody_there_is_noted);
    tcase_add_test(tests, convert_keeps_the_options);
    tcase_add_loop_test(tests, rules_bring_their_reach_and_alliances, 0, 2);
    tcase_add_test(tests, a_large_map_is_cropped_or_shrunk);
}

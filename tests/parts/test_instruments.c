// Instruments against closed forms, through a scene file and its report.
#include "support/play.h"

#define G 9.81

TEST(a_gate_and_a_trace_measure_a_throw_within_the_tick) {
    Play play = play_start(
        "{'scene':'slopes','balls':[{'pos':[0,0],'vel':[3,7],'radius':0.1}],'traces':[{}],"
        "'light_gates':[{'from':[-1,0],'to':[9,0]},{'from':[1,-9],'to':[1,9],'way':'backward'}]}");
    assert_true(play_is(&play, "light_gates[0].time", "null"));
    play_steps(&play, 100);
    expect_near(play_number(&play, "light_gates[0].count"), 1, 0);
    expect_near(play_number(&play, "light_gates[0].time"), 14 / G, 1e-10);
    expect_near(play_number(&play, "light_gates[0].pos[0]"), 42 / G, 1e-10);
    expect_near(play_number(&play, "light_gates[0].speed"), sqrt(58), 1e-10);
    expect_near(play_number(&play, "light_gates[1].count"), 0, 0);
    expect_near(play_number(&play, "traces[0].top"), 49 / (2 * G), 2e-6);
    play_end(&play);
}

TEST(a_gate_sees_both_crossings_round_a_bounce_in_one_tick) {
    Play play = play_start("{'scene':'slopes','gravity':[0,0],'bounce':0.5,'walls':[0,0,2,2],"
                           "'balls':[{'pos':[1.03,1],'vel':[30,0],'radius':0.1}],"
                           "'light_gates':[{'from':[1.88,0],'to':[1.88,2]}]}");
    play_steps(&play, 2);
    expect_near(play_number(&play, "light_gates[0].crossings[0].time"), 0.85 / 30, 1e-9);
    expect_near(play_number(&play, "light_gates[0].last.time"), 0.87 / 30 + 0.02 / 15, 1e-9);
    expect_near(play_number(&play, "light_gates[0].last.speed"), 15, 1e-9);
    play_end(&play);
}

TEST(gates_start_and_stop_a_stopwatch_on_a_falling_body) {
    Play play = play_start("{'scene':'playground','bodies':[{'pos':[0,5],'box':[0.2,0.2]}],"
                           "'light_gates':[{'name':'a','from':[-1,4],'to':[1,4]},{'name':'b','from'"
                           ":[-1,1],'to':[1,1]}],"
                           "'stopwatches':[{'pos':[2,2],'start':'a','stop':'b'},{'pos':[2,3]}]}");
    play_steps(&play, 40);
    assert_true(play_is(&play, "stopwatches[0].running", "true"));
    assert_true(play_is(&play, "stopwatches[0].result", "null"));
    play_steps(&play, 50);
    expect_near(play_number(&play, "stopwatches[0].result"), sqrt(8 / G) - sqrt(2 / G), 1e-6);
    expect_near(play_number(&play, "stopwatches[1].time"), 1.5, 1e-12);
    play_end(&play);
}

#define PENDULUM                                                                                   \
    "{'scene':'playground','sleep':false,'balls':[{'name':'bob','pos':[1,-1.7320508075688772],"    \
    "'radius':0.05,'mass':2}],'rods':[{'name':'rod','a':'bob','to':[0,0]}]%s}"
static const char pendulum_instruments[] =
    ",'protractors':[{'pos':[0,0],'radius':0.5}],'force_meters':[{'pos':[1,0],'of':'rod'}],"
    "'light_gates':[{'from':[0,-3],'to':[0,-1]}],'traces':[{'strobe':0.1}],"
    "'energy_meters':[{'pos':[2,0]}],'pressure_gauges':[{'from':[0,1],'to':[1,1]}]";

TEST(a_pendulum_has_its_period_and_greatest_tension) {
    Play play = play_start(PENDULUM, pendulum_instruments);
    play_steps(&play, 500);
    double period = 2 * PI * sqrt(2 / G) * 1.0174088; // the elliptic integral for 30 degrees
    expect_near(play_number(&play, "protractors[0].period"), period, 2e-4);
    expect_near(play_number(&play, "light_gates[0].period"), period, 2e-4);
    expect_near(play_number(&play, "protractors[0].least"), -30, 0.02);
    expect_near(play_number(&play, "force_meters[0].peak"), 2 * G * (3 - sqrt(3)), 0.02);
    play_end(&play);
}

TEST(instruments_change_nothing_and_rewind_exactly) {
    Play bare = play_start(PENDULUM, ""), play = play_start(PENDULUM, pendulum_instruments);
    play_steps(&play, 100);
    void *snapshot = test_malloc(store_snapshot_size(play.sim->store));
    store_save(play.sim->store, snapshot);
    const char *paths[] = {"protractors[0].area", "light_gates[0].last.time", "traces[0].distance",
                           "force_meters[0].mean", "energy_meters[0].heat"};
    double first[COUNT_OF(paths)];
    for (int round = 0; round < 2; round++) {
        play_steps(&play, 130);
        for (int i = 0; i < COUNT_OF(paths); i++) {
            first[i] = round == 0 ? play_number(&play, "%s", paths[i]) : first[i];
            expect_near(play_number(&play, "%s", paths[i]), first[i], 0);
        }
        store_scramble(play.sim->store);
        store_restore(play.sim->store, snapshot);
    }
    play_steps(&bare, 100);
    assert_int_equal(store_hash(play.sim->store), store_hash(bare.sim->store));
    test_free(snapshot);
    play_end(&bare);
    play_end(&play);
}

TEST(a_protractor_finds_keplers_laws) {
    Play play = play_start("{'scene':'slopes','gravity':[0,0],"
                           "'attractors':[{'pos':[0,0],'strength':10,'radius':0.1}],"
                           "'balls':[{'pos':[2,0],'vel':[0,1.8],'radius':0.01}],"
                           "'protractors':[{'pos':[0,0],'radius':0.5}]}");
    play_steps(&play, 600);
    double axis = 1 / (2.0 / 2 - 1.8 * 1.8 / 10);
    expect_near(play_number(&play, "protractors[0].period"), 2 * PI * sqrt(pow(axis, 3) / 10),
                1e-4);
    expect_near(play_number(&play, "protractors[0].nearest"), 2 * axis - 2, 1e-5);
    expect_near(play_number(&play, "protractors[0].area_rate"), 1.8, 1e-5);
    play_end(&play);
}

TEST(a_skidding_disc_loses_a_third_of_its_energy_as_heat) {
    Play play = play_start("{'scene':'slopes','walls':[0,0,99,9],'energy_meters':[{'pos':[1,1]}],"
                           "'force_meters':[{'pos':[1,1],'reads':'friction'}],"
                           "'balls':[{'pos':[1,0.5],'vel':[6,0],'radius':0.5,'mass':2}]}");
    play_steps(&play, 120);
    expect_near(play_number(&play, "energy_meters[0].heat"), 12, 1e-6);
    expect_near(play_number(&play, "energy_meters[0].total"), 36 + G, 1e-9);
    expect_near(play_number(&play, "force_meters[0].peak"), 0.3 * 2 * G, 1e-6);
    expect_near(play_number(&play, "force_meters[0].impulse"), 4, 1e-6);
    play_end(&play);
}

TEST(a_gauge_reads_the_pressure_of_one_ball_between_walls) {
    Play play = play_start("{'scene':'slopes','gravity':[0,0],'bounce':1,'walls':[0,0,1.2,4],"
                           "'balls':[{'pos':[0.6,1],'vel':[5,0],'radius':0.1,'mass':3}],"
                           "'pressure_gauges':[{'from':[0,0],'to':[0,4],'seconds':0},"
                           "{'from':[0,0],'to':[0,4],'seconds':2},{'from':[0,2],'to':[0,4]}]}");
    play_steps(&play, 480);
    expect_near(play_number(&play, "pressure_gauges[0].pressure"), 3 * 25 / 4.0, 1e-9);
    expect_near(play_number(&play, "pressure_gauges[1].pressure"), 3 * 25 / 4.0, 1e-9);
    expect_near(play_number(&play, "pressure_gauges[2].pressure"), 0, 0);
    expect_near(play_number(&play, "pressure_gauges[0].temperature"), 37.5, 1e-9);
    play_end(&play);
}

TEST(a_name_must_lead_somewhere_even_once_its_thing_has_gone) {
    expect_contains(play_refusal("{'scene':'slopes','traces':[{'of':'x'}]}").message,
                    "nothing has that name");
    Play play = play_start("{'scene':'slopes','traces':[{'of':'x'}],'balls':[{'name':'x',"
                           "'pos':[99990,0],'vel':[9000,0],'radius':1}]}");
    play_steps(&play, 5);
    Play saved = play_saved(&play);
    play_steps(&saved, 5);
    assert_true(play_is(&saved, "traces[0].top", "null"));
    play_end(&saved);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(a_gate_and_a_trace_measure_a_throw_within_the_tick),
              CASE(a_gate_sees_both_crossings_round_a_bounce_in_one_tick),
              CASE(gates_start_and_stop_a_stopwatch_on_a_falling_body),
              CASE(a_pendulum_has_its_period_and_greatest_tension),
              CASE(instruments_change_nothing_and_rewind_exactly),
              CASE(a_protractor_finds_keplers_laws),
              CASE(a_skidding_disc_loses_a_third_of_its_energy_as_heat),
              CASE(a_gauge_reads_the_pressure_of_one_ball_between_walls),
              CASE(a_name_must_lead_somewhere_even_once_its_thing_has_gone));
}

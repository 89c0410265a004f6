"""What the captions and marks say, against `helpers` and statsmodels."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from pytest import approx
from scipy import stats

from course import explore
from course.explorers.gallery import conditioning, intervals, unequal_spread
from course.explorers.live import Live
from course.explorers.marks import INK, Areas, Lines, Points, Text
from course.explorers.repeats import Repeats, noise
from helpers import design_matrix, hat_matrix, load, ols, regress
from helpers.palette import DATA, FITTED, MODEL, RESIDUAL, RIVAL
from tests.course.explorers.driving import drag, start, stressed

CARS = load("cars")
SPEED, DISTANCE = CARS["speed"].to_numpy(float), CARS["distance"].to_numpy(float)
CARS_FIT = ols(design_matrix(SPEED), DISTANCE)


def positions(panel, kind, colour):
    marks = [mark for mark in panel.marks if isinstance(mark, kind) and mark.colour == colour]
    return [np.asarray(mark.at, dtype=float) for mark in marks]


def test_best_line_compares_the_readers_sse_with_the_least_only_when_asked():
    explorer = explore.best_line(SPEED, DISTANCE)
    sse = ((DISTANCE + 5 - 3 * SPEED) ** 2).sum()
    assert stressed(explorer.scene(intercept=-5, slope=3)) == approx([sse], abs=0.5)
    scene = explorer.scene(intercept=-5, slope=3, least_squares=True)
    assert stressed(scene) == approx([sse, CARS_FIT.ss_error], abs=0.5)
    contour = positions(scene.panels[1], Lines, RIVAL)[0][0]
    assert_allclose(((DISTANCE - contour @ CARS_FIT.X.T) ** 2).sum(axis=1), sse)


@pytest.mark.parametrize("data", [(), (SPEED, DISTANCE)])
def test_best_lines_squares_are_square_on_the_screen(data):
    plot = explore.best_line(*data).scene().panels[0]
    widths, heights = np.ptp(plot.to_pixels(positions(plot, Areas, RESIDUAL)[0]), axis=1).T
    assert_allclose(widths, heights)


def test_best_lines_handles_pivot_and_can_reach_least_squares():
    live = start("best_line", SPEED, DISTANCE)
    drag(live, "Right end of the line", SPEED[-1], CARS_FIT.fitted[-1])
    assert "within 0.5%" not in live.scene.caption
    drag(live, "Left end of the line", SPEED[0], CARS_FIT.fitted[0])
    assert_allclose([live.values["intercept"], live.values["slope"]], CARS_FIT.coefficients)
    assert "within 0.5%" in live.scene.caption


def test_best_lines_sliders_alone_can_reach_the_bottom():
    explorer = explore.best_line()
    intercept, slope, _ = explorer.controls
    x, y = positions(explorer.scene().panels[0], Points, DATA)[0].T
    fit = ols(design_matrix(x), y)
    nearest = {
        s.name: s.stops[s.position(b)]
        for s, b in zip([intercept, slope], fit.coefficients, strict=True)
    }
    assert "within 0.5%" in explorer.scene(**nearest).caption


def test_matrix_product_shows_the_entry_that_is_clicked():
    live = start("matrix_product")
    live.act({"kind": "nudge", "name": "Row 3, column 2", "by": [0, 0]})
    assert stressed(live.scene) == [-1 * 1 + 4 * -1]
    assert stressed(live.explorer.scene(row=2, column=1, order="BA")) == [3 * 1 - 1 * 3 + 5 * -1]


def test_column_blends_sliders_alone_can_solve_the_normal_equations():
    explorer = explore.column_blend()
    b0, b1 = explorer.controls
    scene = explorer.scene(b0=b0.stops[b0.position(-2.68)], b1=b1.stops[b1.position(9.5)])
    assert "Both normal equations hold" in scene.caption


def test_column_blend_starts_balanced_but_wrong_and_can_be_solved():
    fit = regress("suds ~ soap", load("soap_suds"))
    live = start("column_blend")
    assert stressed(live.scene) == approx([0, 1975 - 38.5 * 347 / 7, fit.ss_total], abs=0.005)
    live.act({"kind": "press", "name": "Solve"})
    assert stressed(live.scene) == approx([0, 0, fit.ss_error], abs=0.005)


@pytest.mark.parametrize("correlation", [-0.9, 0, 0.6])
def test_added_variable_ends_on_the_partial_slope(correlation):
    def plotted(removed, panel):
        scene = explore.added_variable().scene(correlation=correlation, removed=removed)
        marks = scene.panels[panel].marks
        return scene, *np.vstack([mark.at for mark in marks if isinstance(mark, Points)]).T

    (scene, x1, y), (_, x2, _), (end, x1_left, y_left) = plotted(0, 0), plotted(0, 1), plotted(1, 0)
    simple, partial = (ols(design_matrix(*x), y).coefficients[1] for x in ([x1], [x1, x2]))
    assert np.corrcoef(x1, x2)[0, 1] == approx(correlation)
    assert stressed(scene) == approx([simple], abs=0.005)
    assert stressed(end) == approx([simple, partial], abs=0.005)
    assert ols(design_matrix(x1_left), y_left).coefficients[1] == approx(partial)


def test_projection_drops_y_at_a_right_angle_onto_the_floor():
    fit = ols(design_matrix([1, 2, 4]), [1, 3.5, 2])
    scene = explore.projection().scene(y1=1, y2=3.5, y3=2)
    assert stressed(scene) == approx([*fit.fitted, fit.ss_error], abs=0.005)
    ((projected, y),) = positions(scene.panels[1], Lines, RESIDUAL)
    assert_allclose(np.abs(y - projected), [0, 0, np.sqrt(fit.ss_error)], atol=1e-12)
    assert projected[2] == approx(0)


def test_dragging_reaches_every_way_to_put_the_projections_points_on_one_line():
    explorer = explore.projection()
    for first, second in product(range(0, 41, 3), range(41)):
        if 0 <= (third := 3 * second - 2 * first) <= 40:
            live = Live(replace(explorer, dragged={"y1": first / 10, "y3": third / 10}))
            drag(live, "Point 2", 2, second / 10 + 0.037)
            assert "on one line" in live.scene.caption


def test_hat_weights_draws_the_row_of_h():
    scene = explore.hat_weights(SPEED, DISTANCE).scene(row=50)
    bars = np.vstack([m.at for m in scene.panels[2].marks if isinstance(m, Areas)])
    assert_allclose(bars[bars[:, 0, 0].argsort(), 2, 1], hat_matrix(CARS_FIT.X)[49])
    assert stressed(scene) == approx([CARS_FIT.leverage[49]], abs=0.0005)


def test_leverage_ignores_an_unsteady_vertical_drag_but_not_a_sideways_one():
    live = start("hat_weights")
    drag(live, "Point 7", 7.04, 35)
    assert live.values["ys"][6] == approx(35)
    assert stressed(live.scene) == approx([13 / 28], abs=0.0005)
    drag(live, "Point 7", 7.5, 35)
    assert stressed(live.scene)[0] > 0.55


@pytest.mark.parametrize("r", [0, 0.9, 0.999])
def test_collinearity_inflates_the_coefficients_but_not_the_fits(r):
    vif, coefficient_sd, fitted_sd = stressed(explore.collinearity().scene(correlation=r))
    assert vif == approx(1 / (1 - r**2), rel=0.005)
    assert coefficient_sd == approx(np.sqrt(vif / 25), rel=0.12)
    assert fitted_sd == approx(np.sqrt(3 / 25), rel=0.1)


def test_collinearitys_first_sample_moves_as_far_as_a_typical_one_and_stays_in_sight():
    plot = explore.collinearity().scene(correlation=0.999).panels[0]
    (cloud,), (first,) = (positions(plot, Points, colour) for colour in (DATA, MODEL))
    assert_allclose(first, cloud[0], atol=1e-6)
    assert abs(first[0] - 1) == approx(np.median(abs(cloud[:, 0] - 1)), rel=0.1)
    assert abs(first[0] - 1) > 2


def test_polynomial_scores_training_and_held_out_rows():
    scenes = [explore.polynomial().scene(degree=degree) for degree in range(11)]
    (x, y), (new_x, new_y) = (positions(scenes[3].panels[0], Points, c)[0].T for c in (DATA, RIVAL))
    fit = ols(design_matrix(x, x**2, x**3), y)
    misses = new_y - fit.predict(design_matrix(new_x, new_x**2, new_x**3))
    expected = np.sqrt([np.mean(fit.residuals**2), np.mean(misses**2)])
    assert stressed(scenes[3]) == approx(expected, abs=0.005)
    assert np.argmin([stressed(scene)[1] for scene in scenes]) == 2


def test_polynomial_holds_out_each_of_the_readers_rows():
    fit = ols(design_matrix(SPEED, SPEED**2), DISTANCE)
    scene = explore.polynomial(SPEED, DISTANCE).scene(degree=2)
    assert stressed(scene) == approx(np.sqrt([fit.ss_error / 50, fit.press / 50]), abs=0.05)


def test_the_triangles_squared_cosine_is_r_squared():
    scene = explore.sums_of_squares(SPEED, DISTANCE).scene()
    paper = scene.panels[1]
    sides = (paper.to_pixels(positions(paper, Lines, colour)[0]) for colour in (FITTED, DATA))
    adjacent, hypotenuse = (np.linalg.norm(end - start) for start, end in sides)
    assert (adjacent / hypotenuse) ** 2 == approx(CARS_FIT.r_squared)
    assert stressed(scene) == approx([CARS_FIT.r_squared], abs=0.0005)


@pytest.mark.parametrize("errors", ["normal", "skewed"])
def test_sampling_agrees_with_the_covariance_formula(errors):
    scene = explore.sampling().scene(n=20, sigma=1.5, spread=0.8, errors=errors)
    x, y = positions(scene.panels[0], Points, DATA)[0].T
    fit = ols(design_matrix(x), y)
    covariance = fit.covariance * (1.5 / fit.residual_sd) ** 2
    simulated, formula = stressed(scene)
    assert formula == approx(np.sqrt(covariance[1, 1]), abs=0.0005)
    assert simulated == approx(formula, rel=0.1)
    assert_allclose(positions(scene.panels[1], Points, MODEL)[0][0], fit.coefficients)
    rim = positions(scene.panels[1], Lines, INK)[0][0] - [2, 0.5]
    assert_allclose((rim @ np.linalg.inv(covariance) * rim).sum(axis=1), 5.991465, rtol=1e-6)


def test_each_repeated_sample_gets_the_intervals_of_its_own_fit():
    repeats = Repeats(CARS_FIT.X, noise(50, 3))
    estimate, for_mean, for_new = intervals.estimates_and_margins(repeats, 30, 0.8)
    fit = ols(repeats.X, repeats.Y[:, 2])
    assert_allclose(estimate[2] + for_mean[2], fit.mean_intervals([1, 30], level=0.8)[0, 1])
    assert_allclose(estimate[2] - for_new[2], fit.prediction_intervals([1, 30], level=0.8)[0, 0])


@pytest.mark.parametrize(("n", "level"), [(4, 0.95), (15, 0.5), (100, 0.9)])
def test_intervals_keep_their_own_promises_only(n, level):
    scene = explore.intervals().scene(n=n, level=level, new_x=7)
    mean, misused, new = stressed(scene)
    x, y = positions(scene.panels[0], Points, DATA)[0].T
    fit = ols(design_matrix(x), y)
    narrowing = np.ptp(fit.mean_intervals([1, 7])) / np.ptp(fit.prediction_intervals([1, 7]))
    t = stats.t(n - 2)
    assert [mean, new] == approx([100 * level] * 2, abs=3.5)
    assert misused == approx(100 - 200 * t.sf(narrowing * t.interval(level)[1]), abs=3.5)


def test_intervals_draws_the_readers_bands():
    plot = explore.intervals(SPEED, DISTANCE).scene().panels[0]
    x, lower = positions(plot, Areas, RIVAL)[0][:50].T
    assert_allclose(lower, CARS_FIT.prediction_intervals(design_matrix(x))[:, 0])


def test_influence_marks_the_most_influential_row():
    i = CARS_FIT.cooks_distance.argmax()
    h, t, D = stressed(explore.influence(SPEED, DISTANCE).scene())
    assert [h, D] == approx([CARS_FIT.leverage[i], CARS_FIT.cooks_distance[i]], abs=0.005)
    assert t == approx(CARS_FIT.studentized_residuals[i], abs=0.05)


def test_influence_shades_where_cooks_distance_passes_a_half():
    explorer = explore.influence()
    for y in np.linspace(4.5, 12, 16):
        scene = explorer.scene(y=y)
        edge = positions(scene.panels[1], Lines, MODEL)[0][0]
        h, t = scene.panels[1].marks[-1].at
        assert (h > np.interp(abs(t), edge[:, 1], edge[:, 0])) == (stressed(scene)[2] > 0.5)


def test_plain_and_sandwich_margins_agree_with_statsmodels():
    repeats = Repeats(CARS_FIT.X, SPEED[:, None] * noise(50, 3))
    for kind, margin in zip(
        ["nonrobust", "HC3"], unequal_spread.slope_margins(repeats), strict=True
    ):
        theirs = sm.OLS(repeats.Y[:, 2], repeats.X).fit(cov_type=kind, use_t=True)
        assert 2 * margin[2] == approx(np.ptp(theirs.conf_int()[1]))


def test_a_fan_spoils_plain_intervals_but_not_the_slope():
    explorer = explore.unequal_spread()
    assert stressed(explorer.scene(fan=0, n=200)) == approx([0.5, 95, 95], rel=0.025)
    slope, plain, sandwich = stressed(explorer.scene(fan=1, n=200))
    assert [slope, sandwich] == approx([0.5, 95], rel=0.025)
    assert plain < 80


@pytest.mark.parametrize("centred", [False, True])
@pytest.mark.parametrize(
    ("model", "terms", "name"),
    [
        ("flipper only", "flipper", "flipper"),
        ("species only", "species", "species[Gentoo]"),
        ("flipper + species", "flipper + species", "species[Gentoo]"),
        ("flipper × species", "flipper * species", "species[Gentoo]"),
    ],
)
def test_groups_agrees_with_regress(model, terms, name, centred):
    penguins = load("penguins").dropna(subset="body_mass_g")
    flipper = penguins["flipper_length_mm"]
    penguins["flipper"] = flipper - centred * flipper.mean()
    fit = regress(f"body_mass_g ~ {terms}", penguins)
    scene = explore.groups().scene(model=model, centred=centred)
    assert stressed(scene) == approx([fit.coefficients[fit.names.index(name)]], abs=0.5)


def test_selection_scores_the_chosen_model_and_noise_flatters_only_r_squared():
    fit = regress("volume ~ basal_area + percent_spruce", load("black_spruce"))
    explorer = explore.selection()
    without = stressed(explorer.scene(site_index=False))
    assert without[:2] == approx([fit.r_squared, fit.adjusted_r_squared], abs=0.00005)
    assert without[2] == round(fit.press)
    change = np.subtract(stressed(explorer.scene(site_index=False, noise=True)), without)
    assert np.sign(change).tolist() == [1, -1, 1]


def test_selection_scores_models_of_body_fat():
    fit = regress("body_fat ~ abdomen + weight", load("body_fat"))
    scene = explore.selection("body_fat").scene(chest=False)
    assert stressed(scene)[:2] == approx([fit.r_squared, fit.adjusted_r_squared], abs=0.00005)
    assert stressed(scene)[2] == round(fit.press)
    bars = [mark.at[0, :, 0] for mark in scene.panels[0].marks if isinstance(mark, Areas)][1:]
    assert [bar.min() + bar.max() for bar in bars] == approx(list(fit.t_values[1:]))


@pytest.mark.parametrize("data", ["cars", [1, 2]])
def test_selection_names_the_data_that_it_takes(data):
    with pytest.raises(ValueError, match='"body_fat" or "black_spruce"'):
        explore.selection(data)


@pytest.mark.parametrize("power", conditioning.POWERS)
def test_conditioning_problems_have_an_exact_answer_and_the_stated_condition(power):
    X, y = conditioning.problem(power, seed=0)
    b = [Fraction(1, 7), Fraction(2, 7), Fraction(-1, 7)]
    assert [sum(Fraction(x) * c for x, c in zip(row, b, strict=True)) for row in X] == list(y)
    assert np.log10(np.linalg.cond(X)) == approx(power, abs=0.3)


def test_conditioning_shades_and_counts_exactly_the_digits_that_agree():
    explorer = explore.conditioning()
    for power in conditioning.POWERS:
        scene = explorer.scene(power=power)
        marks = scene.panels[1].marks
        rows = [m for m in marks if isinstance(m, Text) and len(m.strings) > 1]
        shades = {m.at[0, :, 1].mean(): m.at[0, :, 0] for m in marks if isinstance(m, Areas)}
        counts = dict(zip(range(66, 251, 46), stressed(scene), strict=True)) | {20: 16}
        for row in rows:
            x, y = row.at.T
            agree = np.cumprod(np.array(row.strings) == rows[0].strings).astype(bool)
            edges = shades.get(y[0], np.zeros(1))
            assert ((edges.min() < x) & (x < edges.max()))[2:].tolist() == agree[2:].tolist()
            assert counts[y[0]] == agree[2:].sum()


def test_forming_xtx_loses_twice_the_digits():
    inverse, solve, qr, svd, ours = stressed(explore.conditioning().scene(power=6))
    assert [inverse, solve, qr, svd] == approx([4, 4, 10, 10], abs=1.5)
    assert ours >= 14

"""The colour of each idea, the same in every figure and explorer.

The hues are Okabe and Ito's, which colour-blind readers can tell apart. Figures also vary the
marker or the dashes, so that colour is never the only cue.
"""

DATA = "#0072B2"  # observations: blue discs
MODEL = "#D55E00"  # the least-squares line or curve: red, solid
FITTED = "#009E73"  # fitted values: green diamonds
RESIDUAL = "#CC79A7"  # residuals: purple segments and squares
RIVAL = "#E69F00"  # a guess, or a second model to compare with: orange, dashed
GUIDE = "#777777"  # the truth, zero lines and other references: grey, dotted

GROUP_COLOURS = (DATA, RIVAL, FITTED, RESIDUAL, "#56B4E9", MODEL)
GROUP_MARKERS = "os^Dv<"  # one for each of those colours

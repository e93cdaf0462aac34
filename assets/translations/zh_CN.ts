<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name></name>
    <message>
        <source>Give both x and y, or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See and teach linear regression. With no command, the window opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>commands:
{commands}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table or a scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show the version and exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command or file “{word}”; did you mean “{command}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file “{word}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command or file “{word}”; the commands are {commands}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a whole number or loo, not “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loo leaves one out (default: 5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shuffles the points into folds (default: 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{points:,} points were held out in turn, in {folds:,} folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error is least at λ = {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest λ within one standard error of that is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validate at every λ, or only at the one given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{y} on {x}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows left out for a missing value: {:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points held out for validation or testing: {:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{x} is counted in days from 1970-01-01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coefficient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scaled column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degrees of freedom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>non-zero weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RSS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uncentred R²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is not unique: other weights are just as good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is not unique: these are the weights of least norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns are numerically dependent; try --basis legendre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns are numerically dependent; try a lower degree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit a model and print its coefficients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a predictor; repeat it for several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the response (default: the last numeric column)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet of a workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what x is expanded into (default: polynomial)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columns besides the constant (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a multiple of the basis&apos;s own width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the weights (default: none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its strength (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the elastic net&apos;s α (default: 0.5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how columns are scaled (default: standard)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the constant term (default: free)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--x, --y and --sheet choose from a table, and a scene is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print JSON, for programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undefined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row holds the weights at one λ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the knots: between them, the weights are straight in λ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No penalty was chosen, so this is the ridge path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the weights at every λ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene&apos;s name must end in .json, and {} does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the data and the model as a scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be saved: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder or a device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noisy curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated predictors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anscombe I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anscombe II</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anscombe III</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anscombe IV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flipper length (mm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>body mass (g)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engel&apos;s food budgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>income (francs)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>food spending (francs)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brownlee&apos;s stack loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longley&apos;s employment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diabetes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no built-in data set called “{}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted values as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equation as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no training points, so there is no fit to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scikit-learn did not reach Regression Explorer&apos;s optimum, where J =</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scikit-learn reproduces Regression Explorer&apos;s fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scikit-learn&apos;s J is as low, but its weights are not the exact ones:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimum is not unique, and Regression Explorer chose these weights:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>residual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b (not penalised)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column of Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {path} does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene is past the limit of {:,} rows or {:,} cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene is not valid: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short, damaged or not a scene ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is nested too deeply to be a scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene was not saved, because it could not be opened again. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is JSON, but it is not a Regression Explorer scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene is version {}, which needs a newer Regression Explorer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scene, every added point needs an entry in “placed”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scene, a point in “placed” needs every x and then y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scene, “x_is_date” needs a single x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scene, column “{name}” is not a list of numbers ({detail}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scene, the columns are not all of one length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scene, “extents” must run left to right and upwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scene, “panels” names a panel twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scene, “{key}” names point {id}, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a workbook, so it has no sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” is not a date like the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” is past the limit of ±1e100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” does not use the decimal mark of the rest of the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: the comma in “{cell}” is ambiguous; remove the thousands separators, or write decimals with a dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” is ambiguous, as either the day or the month could come first; write dates as 2024-12-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” is not in the unit of the other rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear what separates the columns; use commas or tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} is the sum of the rows above; delete it, or move it up to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more columns than the limit of {:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no column of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} could be a header or the point (0, 1); put names above the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} names one column, and a fit needs two columns of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{}” holds dates, which can only be x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row has a missing value in one of the columns used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “{name}”; the table has {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fit needs two columns of numbers. {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fit needs two columns of numbers, and “{}” has no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fit needs two columns of numbers, for x and y, and the table has {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{}” has no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no rows of data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more cells than the limit of {:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} has {count} cells, but the table has {width} columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is neither a table in text nor a workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} has a quotation mark that is not closed, or a cell that is too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sheet reaches row {row:,} and column {column:,}, past the limit of {limit:,} cells; delete any stray cells far from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet “{name}”; the workbook has {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook has a password; save a copy without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, or is not an xlsx, xls or ods file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study takes from 3 to {limit:,} people, not {count:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study takes from 1 to {limit:,} markers, not {count:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{:,} people by {:,} markers is past the limit of {:,} genotypes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>genotypes must be N × M and trait of length N; their shapes are {} and {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trait is the same for everyone, so there is nothing to explain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has masked values; fill them in or leave them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a rectangular array of real numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}[{index}] is {value}; values must be numbers within ±1e100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fourier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legendre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaussian bumps (RBF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cubic spline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wavelet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data needs at least one predictor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data needs one value for each named column in every row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The domain must run upwards within ±1e100, not from {low} to {high}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit refers to a point that the data does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x has {:,} rows but y has {:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is {value} in row {row}; values must be numbers within ±1e100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no training points to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} = {x:g} is so far from the data that degree {degree} overflows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Powers of {name} up to {degree} overflow floating-point numbers; lower the degree, rescale {name} or use the Legendre basis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coefficients overflow floating-point numbers; rescale x or y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validation needs at least 2 training points, not {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more folds ({folds:,}) than training points ({points:,}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no generator called “{}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data set “{name}” has no setting “{key}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the data set “{name}” must be at least {least}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sunshine (hours)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ice creams (hundreds)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sunburn cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strongly sunshine drives both ice cream and sunburn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that a hundred more ice creams really caused this many more cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjust for sunshine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the hidden cause as a second predictor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set ice cream by experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand out ice creams by lottery, whatever the weather.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice cream and sunburn (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many waves fit between −1 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the last point is moved off the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runge&apos;s bump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line with an outlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting “{key}” is {value}; it must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many predictors there are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many predictors, counted from the first, really move y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The correlation of the two predictors. At 1, the second is exactly twice the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse truth among noise columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two correlated predictors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The held-out error overflows floating-point numbers; lower the degree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x must have the shape (N,) or (N, P), not {shape}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y must have the shape (N,), not {shape}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x must have the shape (M, {count}), as the model has, not {shape}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of {name} differ in length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} holds dates or times; turn them into numbers first, such as days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has a value past ±1e100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is {value!r:.40} in row {row}, which is not a real number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has more rows than the limit of {:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has {:,} columns, past the limit of {:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{:,} rows by {:,} columns is past the limit of {:,} cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than the limit of {} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture of {}×{} is past the limit of {:,} pixels a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option {name!r}; the options are {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {basis} basis has no width to set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lambda of {lam} needs a penalty; choose one of {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An L1 ratio needs the elastic-net penalty, not {penalty}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elastic net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The predictions overflow so far from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not {value!r}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be a number from {low:g} to {high:g}, not {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be a whole number from {low:,} to {high:,}, not {value!r}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The penalty&apos;s lambda (λ)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The L1 ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation and test shares leave no points to train on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point&apos;s set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights set by hand must be finite numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate of descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The features setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The intercept setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The noise level σ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {basis} basis needs a single predictor, but there are {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree {degree} needs a single predictor, but there are {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene cannot have both weights set by hand and a descent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{given} weights were set by hand, but the model has {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pair {pair} is not two different weights of the model&apos;s {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting “{key}” is {value}; it must be from {low:g} to {high:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on; `render` needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{}” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points to fit. Undo brings back the ones that you had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is set to suit this data: degree {degree}, penalty “{penalty}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many points to generate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation of the noise added to the true function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw fresh points from the same source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size, noise and a fresh draw, for generated data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped, so dim pictures are out of date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide a panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set of panels for one topic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {} panels fit at once. Hide one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, Shift+Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the next or the previous point or handle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge what is chosen, or else pan or turn the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, in larger steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click what is chosen, or else the middle of the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the chosen point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus, minus, Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in, zoom out, and fit the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel a drag, or choose nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dependent columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Association study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many columns x is expanded into, the constant not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What large weights cost: ridge adds λ‖w‖², the lasso λ‖w‖₁, the elastic net both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of the penalty, on a log scale. The far left is exactly 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep λ from large to small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The elastic net&apos;s mix: 1 is the lasso&apos;s diamond and 0 is ridge&apos;s disc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The basis, how columns are scaled, and the intercept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The functions of x that become the columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How wide each basis function is, as a multiple of its usual width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardised columns make the penalty blind to units. Raw ones are as written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the constant term is free, penalised with the weights, or absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The degree is now {degree}, to suit this basis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden until the class has guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More that this panel can show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame everything again after panning or zooming.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this panel the whole window, or go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit to data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss contours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unique answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basis functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singular values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leverage and influence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prior × likelihood = posterior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause and correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relatedness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QQ plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manhattan plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss over two weights. Drag the edge of the region to change λ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw where the solution goes as λ runs from large to zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail over λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slice minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no points to fit the loss is zero everywhere, so it has no contours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These columns do not vary, so the loss is flat: every choice fits equally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a single unknown, the loss is a parabola.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dependent columns flatten the bowl into a valley of equally good fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice of the loss, with the other weights held at the solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ellipse joins equal losses; least squares is the bottom of the bowl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The intercept b is not penalised, so the region is a strip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both weights are zero here, so their region has shrunk to a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ellipse touches a corner, so {} is exactly 0. Other weights are held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ellipse touches a corner, so {} is exactly 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ellipse touches the disc, which has no corners. Other weights are held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ellipse touches the disc: weights shrink, but no corner makes them 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ellipse touches a side, so both weights stay. Other weights are held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ellipse touches a side, so both weights stay. Raise λ to reach a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points and the fit. Drag a point, click to add, right-click to delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the point that is to be {} in the projection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a stick from each point to the curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpenalised fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep least squares as a ghost under a penalty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the function that made generated data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a point · click to add · right-click to delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The penalty keeps {kept} of {count} weights. RSS: {rss}, or {least} without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ridge shrinks every weight. RSS: {rss}, or {least} without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As many unknowns as points: the curve passes through every one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other curve of this kind has a smaller sum of squared residuals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fitted {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} predictors at once: a perfect fit would put every point on the diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} predictors; {shown:,} of the {n:,} points are shown, and all are fitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {low} to {high}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two predictors make the fit a plane. Drag the background to turn it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two predictors; {shown:,} of the {n:,} points are shown, and all are fitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against df</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every weight as λ changes. Drag the upright line to set λ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot against λ, the norm of w, or the degrees of freedom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where weights grow huge at small λ, squeeze them so that small ones show too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compress large weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At degree 0 there are no weights, so there is no path to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight, compressed scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column explains any of y, so every weight is 0 at every λ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No penalty, so λ = 0. The curves show what ridge would do: drag the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ridge draws the weights smoothly towards 0, and holds none of them there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{zeros} of {count} weights are exactly 0. At each knot ◆ one enters or leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{zeros} of {count} weights are exactly 0; the L2 part rounds off the paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y and its fit as vectors. Drag to turn the view, or drag the tip of y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the space that y and its fits span, with every point counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then click three points in the fit panel to make them A, B and C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point gives y one dimension; with none, there is no vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ŷ stays in the span. The best choice is the foot of the perpendicular from y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y has no length here: there is nothing for the columns to explain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A, B and C get a fit of their own (dotted): its e is square to the span.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A, B and C get a fit of their own (dotted); λ pulls its ŷ off the foot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The penalty pulls ŷ off the foot of the perpendicular, so e leans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y lies in the span of the columns, so ŷ = y and there is no residual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All {n:,} points. R² = {r2} is the squared cosine between y and ŷ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ŷ is the point of the span nearest to y, so e meets the span at a right angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>span of the columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every point is held out, so there is nothing to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No points yet, so there is nothing to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With degree 0 and no intercept there is nothing to choose: ŷ = 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y is constant: there is nothing to explain, and R² is undefined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank {rank} for {unknowns} unknowns: several lasso solutions tie. This is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One point cannot fix a slope. Of the many exact fits, this has the least norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns are numerically dependent. The Legendre basis avoids that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns are numerically dependent. This is the fit of least norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every point has the same x, so any slope fits. This one has the least norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{unknowns} unknowns but {n} points: many fits tie. This one has the least norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns are dependent, so many weights tie. These have the least norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z standardised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b not penalised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>intercept w₀ penalised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minimise {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uncentred R² {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>df {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>non-zero {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N = {:,} of {:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count}; incomplete rows left out: {rows:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ŷ is undefined: there are no points to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ … ({} more)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracing the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no language “{code}”; the languages are {codes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight on the horizontal axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight on the vertical axis.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

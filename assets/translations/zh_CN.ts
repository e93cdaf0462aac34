<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name></name>
    <message>
        <source>Give both x and y, or neither.</source>
        <translation>x 和 y 要么都给出，要么都不给。</translation>
    </message>
    <message>
        <source>There is not enough memory for data of this size.</source>
        <translation>内存不足，无法处理这么大的数据。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>See and teach linear regression. With no command, the window opens.</source>
        <translation>直观地学习和讲授线性回归。不带命令时打开窗口。</translation>
    </message>
    <message>
        <source>commands:
{commands}</source>
        <translation>命令：
{commands}</translation>
    </message>
    <message>
        <source>a table or a scene</source>
        <translation>表格或场景</translation>
    </message>
    <message>
        <source>show the version and exit</source>
        <translation>显示版本并退出</translation>
    </message>
    <message>
        <source>There is no command or file “{word}”; did you mean “{command}”?</source>
        <translation>没有名为“{word}”的命令或文件；是否想用“{command}”？</translation>
    </message>
    <message>
        <source>There is no file “{word}”.</source>
        <translation>没有文件“{word}”。</translation>
    </message>
    <message>
        <source>There is no command or file “{word}”; the commands are {commands}.</source>
        <translation>没有名为“{word}”的命令或文件；可用的命令有 {commands}。</translation>
    </message>
    <message>
        <source>give a whole number or loo, not “{text}”</source>
        <translation>请给出整数或 loo，而不是“{text}”</translation>
    </message>
    <message>
        <source>cross-validate at this λ alone (default: 100 along the whole path)</source>
        <translation>只在这个 λ 处做交叉验证（默认：沿整条路径取 100 个）</translation>
    </message>
    <message>
        <source>the folds</source>
        <translation>折的划分</translation>
    </message>
    <message>
        <source>loo leaves one out (default: 5)</source>
        <translation>loo 表示留一法（默认：5）</translation>
    </message>
    <message>
        <source>shuffles the points into folds (default: 0)</source>
        <translation>把点随机分到各折所用的种子（默认：0）</translation>
    </message>
    <message>
        <source>{points:,} points were held out in turn, in {folds:,} folds.</source>
        <translation>{points:,} 个点分成 {folds:,} 折，轮流留出。</translation>
    </message>
    <message>
        <source>The error is least at λ = {}.</source>
        <translation>误差在 λ = {} 处最小。</translation>
    </message>
    <message>
        <source>The largest λ within one standard error of that is {}.</source>
        <translation>与之相差不超过一倍标准误的最大 λ 是 {}。</translation>
    </message>
    <message>
        <source>mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>standard error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>Cross-validate at every λ, or only at the one given.</source>
        <translation>在每个 λ 或指定的 λ 处做交叉验证。</translation>
    </message>
    <message>
        <source>{y} on {x}</source>
        <translation>{y} 对 {x} 的回归</translation>
    </message>
    <message>
        <source>Rows left out for a missing value: {:,}.</source>
        <translation>因缺失值而略去的行数：{:,}。</translation>
    </message>
    <message>
        <source>Points held out for validation or testing: {:,}.</source>
        <translation>留作验证或测试的点数：{:,}。</translation>
    </message>
    <message>
        <source>{x} is counted in days from 1970-01-01.</source>
        <translation>{x} 以自 1970-01-01 起的天数计。</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>coefficient</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>scaled column</source>
        <translation>缩放后的列</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>秩</translation>
    </message>
    <message>
        <source>degrees of freedom</source>
        <translation>自由度</translation>
    </message>
    <message>
        <source>non-zero weights</source>
        <translation>非零权重</translation>
    </message>
    <message>
        <source>RSS</source>
        <translation>RSS</translation>
    </message>
    <message>
        <source>uncentred R²</source>
        <translation>非中心化 R²</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>The answer is not unique: other weights are just as good.</source>
        <translation>解不唯一：还有别的权重同样好。</translation>
    </message>
    <message>
        <source>The answer is not unique: these are the weights of least norm.</source>
        <translation>解不唯一：这是范数最小的一组权重。</translation>
    </message>
    <message>
        <source>The columns are numerically dependent; try --basis legendre.</source>
        <translation>各列在数值上线性相关；请试试 --basis legendre。</translation>
    </message>
    <message>
        <source>The columns are numerically dependent; try a lower degree.</source>
        <translation>各列在数值上线性相关；请试试降低次数。</translation>
    </message>
    <message>
        <source>Fit a model and print its coefficients.</source>
        <translation>拟合模型并输出系数。</translation>
    </message>
    <message>
        <source>the table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>a predictor; repeat it for several</source>
        <translation>自变量；重复此选项可指定多个</translation>
    </message>
    <message>
        <source>the response (default: the last numeric column)</source>
        <translation>因变量（默认：最后一个数值列）</translation>
    </message>
    <message>
        <source>the sheet of a workbook</source>
        <translation>工作簿中的工作表</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>what x is expanded into (default: polynomial)</source>
        <translation>用来展开 x 的基（默认：polynomial）</translation>
    </message>
    <message>
        <source>columns besides the constant (default: 1)</source>
        <translation>常数列以外的列数（默认：1）</translation>
    </message>
    <message>
        <source>a multiple of the basis&apos;s own width</source>
        <translation>基函数自身宽度的倍数</translation>
    </message>
    <message>
        <source>on the weights (default: none)</source>
        <translation>对权重的惩罚（默认：none）</translation>
    </message>
    <message>
        <source>its strength (default: 1)</source>
        <translation>惩罚的强度（默认：1）</translation>
    </message>
    <message>
        <source>the elastic net&apos;s α (default: 0.5)</source>
        <translation>弹性网的 α（默认：0.5）</translation>
    </message>
    <message>
        <source>how columns are scaled (default: standard)</source>
        <translation>各列的缩放方式（默认：standard）</translation>
    </message>
    <message>
        <source>the constant term (default: free)</source>
        <translation>常数项（默认：free）</translation>
    </message>
    <message>
        <source>--x, --y and --sheet choose from a table, and a scene is not one.</source>
        <translation>--x、--y 和 --sheet 用于从表格中选取，而场景不是表格。</translation>
    </message>
    <message>
        <source>print JSON, for programs</source>
        <translation>输出 JSON，供程序读取</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>Each row holds the weights at one λ.</source>
        <translation>每一行是一个 λ 处的权重。</translation>
    </message>
    <message>
        <source>These are the knots: between them, the weights are straight in λ.</source>
        <translation>这些是节点：在节点之间，权重随 λ 线性变化。</translation>
    </message>
    <message>
        <source>No penalty was chosen, so this is the ridge path.</source>
        <translation>没有选择惩罚，因此给出岭回归的路径。</translation>
    </message>
    <message>
        <source>Print the weights at every λ.</source>
        <translation>输出每个 λ 处的权重。</translation>
    </message>
    <message>
        <source>the scene to write</source>
        <translation>要写入的场景文件</translation>
    </message>
    <message>
        <source>A scene&apos;s name must end in .json, and {} does not.</source>
        <translation>场景的文件名必须以 .json 结尾，而 {} 不是。</translation>
    </message>
    <message>
        <source>Save the data and the model as a scene.</source>
        <translation>把数据和模型保存为场景。</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>正在拟合</translation>
    </message>
    <message>
        <source>Change λ</source>
        <translation>更改 λ</translation>
    </message>
    <message>
        <source>Change the penalty</source>
        <translation>更改惩罚</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Delete a point</source>
        <translation>删除点</translation>
    </message>
    <message>
        <source>Clear all points</source>
        <translation>清除所有点</translation>
    </message>
    <message>
        <source>Change the data</source>
        <translation>更改数据</translation>
    </message>
    <message>
        <source>Pick a point</source>
        <translation>选取点</translation>
    </message>
    <message>
        <source>{path} cannot be saved: {reason}.</source>
        <translation>无法保存 {path}：{reason}。</translation>
    </message>
    <message>
        <source>It is locked, or open in another program</source>
        <translation>它已被锁定，或正在其他程序中打开</translation>
    </message>
    <message>
        <source>It is a folder or a device</source>
        <translation>它是文件夹或设备</translation>
    </message>
    <message>
        <source>It is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>Noisy curves</source>
        <translation>带噪声的曲线</translation>
    </message>
    <message>
        <source>Small examples</source>
        <translation>小例子</translation>
    </message>
    <message>
        <source>Simulated predictors</source>
        <translation>模拟的自变量</translation>
    </message>
    <message>
        <source>Real data</source>
        <translation>真实数据</translation>
    </message>
    <message>
        <source>Three points</source>
        <translation>三个点</translation>
    </message>
    <message>
        <source>Empty canvas</source>
        <translation>空白画布</translation>
    </message>
    <message>
        <source>Anscombe I</source>
        <translation>安斯库姆 I</translation>
    </message>
    <message>
        <source>Anscombe II</source>
        <translation>安斯库姆 II</translation>
    </message>
    <message>
        <source>Anscombe III</source>
        <translation>安斯库姆 III</translation>
    </message>
    <message>
        <source>Anscombe IV</source>
        <translation>安斯库姆 IV</translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation>帕尔默企鹅</translation>
    </message>
    <message>
        <source>flipper length (mm)</source>
        <translation>鳍肢长度（毫米）</translation>
    </message>
    <message>
        <source>body mass (g)</source>
        <translation>体重（克）</translation>
    </message>
    <message>
        <source>Engel&apos;s food budgets</source>
        <translation>恩格尔的食品支出</translation>
    </message>
    <message>
        <source>income (francs)</source>
        <translation>收入（法郎）</translation>
    </message>
    <message>
        <source>food spending (francs)</source>
        <translation>食品支出（法郎）</translation>
    </message>
    <message>
        <source>Brownlee&apos;s stack loss</source>
        <translation>布朗利的烟道损失</translation>
    </message>
    <message>
        <source>Longley&apos;s employment</source>
        <translation>朗利的就业数据</translation>
    </message>
    <message>
        <source>Diabetes</source>
        <translation>糖尿病</translation>
    </message>
    <message>
        <source>There is no built-in data set called “{}”.</source>
        <translation>没有名为“{}”的内置数据集。</translation>
    </message>
    <message>
        <source>Points as CSV</source>
        <translation>数据点（CSV）</translation>
    </message>
    <message>
        <source>Fitted values as CSV</source>
        <translation>拟合值（CSV）</translation>
    </message>
    <message>
        <source>Weights as CSV</source>
        <translation>权重（CSV）</translation>
    </message>
    <message>
        <source>Path as CSV</source>
        <translation>路径（CSV）</translation>
    </message>
    <message>
        <source>Equation as LaTeX</source>
        <translation>方程（LaTeX）</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Python 脚本</translation>
    </message>
    <message>
        <source>There are no training points, so there is no fit to export.</source>
        <translation>没有训练点，因此没有可导出的拟合。</translation>
    </message>
    <message>
        <source>scikit-learn did not reach Regression Explorer&apos;s optimum, where J =</source>
        <translation>scikit-learn 未达到 Regression Explorer 的最优解，该处 J =</translation>
    </message>
    <message>
        <source>scikit-learn reproduces Regression Explorer&apos;s fit.</source>
        <translation>scikit-learn 重现了 Regression Explorer 的拟合。</translation>
    </message>
    <message>
        <source>scikit-learn&apos;s J is as low, but its weights are not the exact ones:</source>
        <translation>scikit-learn 的 J 同样低，但它的权重不是精确解：</translation>
    </message>
    <message>
        <source>The optimum is not unique, and Regression Explorer chose these weights:</source>
        <translation>最优解不唯一，Regression Explorer 选择了这组权重：</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>拟合值</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>b (not penalised)</source>
        <translation>b（不受惩罚）</translation>
    </message>
    <message>
        <source>column of Z</source>
        <translation>Z 的列</translation>
    </message>
    <message>
        <source>set</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>The file {path} does not exist.</source>
        <translation>文件 {path} 不存在。</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
        <source>The scene is past the limit of {:,} rows or {:,} cells.</source>
        <translation>场景超过了 {:,} 行或 {:,} 个单元格的上限。</translation>
    </message>
    <message>
        <source>The scene is not valid: {}.</source>
        <translation>场景无效：{}。</translation>
    </message>
    <message>
        <source>The file is cut short, damaged or not a scene ({}).</source>
        <translation>文件不完整、已损坏或不是场景（{}）。</translation>
    </message>
    <message>
        <source>The file is nested too deeply to be a scene.</source>
        <translation>文件嵌套过深，不可能是场景。</translation>
    </message>
    <message>
        <source>The scene was not saved, because it could not be opened again. {}</source>
        <translation>场景未保存，因为保存后将无法再打开。{}</translation>
    </message>
    <message>
        <source>The file is JSON, but it is not a Regression Explorer scene.</source>
        <translation>文件是 JSON，但不是 Regression Explorer 的场景。</translation>
    </message>
    <message>
        <source>The scene is version {}, which needs a newer Regression Explorer.</source>
        <translation>场景的版本是 {}，需要更新的 Regression Explorer。</translation>
    </message>
    <message>
        <source>In the scene, every added point needs an entry in “placed”.</source>
        <translation>场景中，每个添加的点都须在“placed”中有一项。</translation>
    </message>
    <message>
        <source>In the scene, a point in “placed” needs every x and then y.</source>
        <translation>场景中，“placed”里的点须先给出每个 x，再给出 y。</translation>
    </message>
    <message>
        <source>In the scene, “x_is_date” needs a single x.</source>
        <translation>场景中，“x_is_date”要求只有一个 x。</translation>
    </message>
    <message>
        <source>In the scene, column “{name}” is not a list of numbers ({detail}).</source>
        <translation>场景中，“{name}”列不是数值列表（{detail}）。</translation>
    </message>
    <message>
        <source>In the scene, the columns are not all of one length.</source>
        <translation>场景中，各列的长度不一致。</translation>
    </message>
    <message>
        <source>In the scene, “extents” must run left to right and upwards.</source>
        <translation>场景中，“extents”必须从左到右、从下到上。</translation>
    </message>
    <message>
        <source>In the scene, “panels” names a panel twice.</source>
        <translation>场景中，“panels”重复列出了一个面板。</translation>
    </message>
    <message>
        <source>In the scene, “{key}” names point {id}, which does not exist.</source>
        <translation>场景中，“{key}”提到的点 {id} 不存在。</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>粘贴的数据</translation>
    </message>
    <message>
        <source>{} is not a workbook, so it has no sheets.</source>
        <translation>{} 不是工作簿，因此没有工作表。</translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” is not a number.</source>
        <translation>第 {row} 行“{name}”列：“{cell}”不是数值。</translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” is not a date like the others.</source>
        <translation>第 {row} 行“{name}”列：“{cell}”不是与其他行同样的日期。</translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” is past the limit of ±1e100.</source>
        <translation>第 {row} 行“{name}”列：“{cell}”超出了 ±1e100 的范围。</translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” does not use the decimal mark of the rest of the table.</source>
        <translation>第 {row} 行“{name}”列：“{cell}”的小数点符号与表格其余部分不同。</translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: the comma in “{cell}” is ambiguous; remove the thousands separators, or write decimals with a dot.</source>
        <translation>第 {row} 行“{name}”列：“{cell}”中的逗号有歧义；请去掉千位分隔符，或用圆点作小数点。</translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” is ambiguous, as either the day or the month could come first; write dates as 2024-12-31.</source>
        <translation>第 {row} 行“{name}”列：“{cell}”有歧义，分不清日和月哪个在前；请把日期写成 2024-12-31 的形式。</translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: “{cell}” is not in the unit of the other rows.</source>
        <translation>第 {row} 行“{name}”列：“{cell}”的单位与其他行不同。</translation>
    </message>
    <message>
        <source>It is not clear what separates the columns; use commas or tabs.</source>
        <translation>无法确定各列用什么分隔；请使用逗号或制表符。</translation>
    </message>
    <message>
        <source>Row {row} is the sum of the rows above; delete it, or move it up to keep it.</source>
        <translation>第 {row} 行是上面各行之和；请删除它，若要保留则把它上移。</translation>
    </message>
    <message>
        <source>The table has more columns than the limit of {:,}.</source>
        <translation>表格的列数超过了上限 {:,}。</translation>
    </message>
    <message>
        <source>The table has no column of numbers; row {row} holds {cells}.</source>
        <translation>表格中没有数值列；第 {row} 行的内容是 {cells}。</translation>
    </message>
    <message>
        <source>Row {row} could be a header or the point (0, 1); put names above the data.</source>
        <translation>第 {row} 行既可能是表头，也可能是点 (0, 1)；请在数据上方写上列名。</translation>
    </message>
    <message>
        <source>Row {row} names one column, and a fit needs two columns of numbers.</source>
        <translation>第 {row} 行只有一个列名，而拟合需要两列数值。</translation>
    </message>
    <message>
        <source>Column “{}” holds dates, which can only be x.</source>
        <translation>“{}”列是日期，只能用作 x。</translation>
    </message>
    <message>
        <source>Every row has a missing value in one of the columns used.</source>
        <translation>每一行在所用的列中都有缺失值。</translation>
    </message>
    <message>
        <source>There is no column “{name}”; the table has {names}.</source>
        <translation>没有“{name}”列；表格中有 {names}。</translation>
    </message>
    <message>
        <source>A fit needs two columns of numbers. {problem}</source>
        <translation>拟合需要两列数值。{problem}</translation>
    </message>
    <message>
        <source>A fit needs two columns of numbers, and “{}” has no values.</source>
        <translation>拟合需要两列数值，而“{}”没有任何值。</translation>
    </message>
    <message>
        <source>A fit needs two columns of numbers, for x and y, and the table has {names}.</source>
        <translation>拟合需要两列数值作为 x 和 y，而表格中只有 {names}。</translation>
    </message>
    <message>
        <source>Column “{}” has no values.</source>
        <translation>“{}”列没有任何值。</translation>
    </message>
    <message>
        <source>The table has no rows of data.</source>
        <translation>表格中没有数据行。</translation>
    </message>
    <message>
        <source>The table has more cells than the limit of {:,}.</source>
        <translation>表格的单元格数超过了上限 {:,}。</translation>
    </message>
    <message>
        <source>Row {row} has {count} cells, but the table has {width} columns.</source>
        <translation>第 {row} 行有 {count} 个单元格，但表格有 {width} 列。</translation>
    </message>
    <message>
        <source>column {}</source>
        <translation>第 {} 列</translation>
    </message>
    <message>
        <source>The file is neither a table in text nor a workbook.</source>
        <translation>文件既不是文本表格，也不是工作簿。</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表格是空的。</translation>
    </message>
    <message>
        <source>Row {row} has a quotation mark that is not closed, or a cell that is too long.</source>
        <translation>第 {row} 行有未闭合的引号，或有过长的单元格。</translation>
    </message>
    <message>
        <source>A sheet reaches row {row:,} and column {column:,}, past the limit of {limit:,} cells; delete any stray cells far from the data.</source>
        <translation>有工作表延伸到第 {row:,} 行、第 {column:,} 列，超过了 {limit:,} 个单元格的上限；请删除远离数据的零散单元格。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”; the workbook has {names}.</source>
        <translation>没有工作表“{name}”；工作簿中有 {names}。</translation>
    </message>
    <message>
        <source>The workbook has a password; save a copy without one.</source>
        <translation>工作簿设有密码；请另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an xlsx, xls or ods file.</source>
        <translation>文件已损坏，或不是 xlsx、xls、ods 文件。</translation>
    </message>
    <message>
        <source>A study takes from 3 to {limit:,} people, not {count:,}.</source>
        <translation>研究的人数须在 3 到 {limit:,} 之间，不能是 {count:,}。</translation>
    </message>
    <message>
        <source>A study takes from 1 to {limit:,} markers, not {count:,}.</source>
        <translation>研究的标记数须在 1 到 {limit:,} 之间，不能是 {count:,}。</translation>
    </message>
    <message>
        <source>{:,} people by {:,} markers is past the limit of {:,} genotypes.</source>
        <translation>{:,} 人 × {:,} 个标记超过了 {:,} 个基因型的上限。</translation>
    </message>
    <message>
        <source>genotypes must be N × M and trait of length N; their shapes are {} and {}.</source>
        <translation>genotypes 必须是 N × M，trait 的长度必须是 N；而它们的形状是 {} 和 {}。</translation>
    </message>
    <message>
        <source>The trait is the same for everyone, so there is nothing to explain.</source>
        <translation>所有人的性状都相同，没有什么可解释的。</translation>
    </message>
    <message>
        <source>{} has masked values; fill them in or leave them out.</source>
        <translation>{} 含有被掩码的值；请填补或去掉它们。</translation>
    </message>
    <message>
        <source>{} must be a rectangular array of real numbers.</source>
        <translation>{} 必须是由实数组成的矩形数组。</translation>
    </message>
    <message>
        <source>{name}[{index}] is {value}; values must be numbers within ±1e100.</source>
        <translation>{name}[{index}] 是 {value}；取值必须是 ±1e100 以内的数。</translation>
    </message>
    <message>
        <source>Fourier</source>
        <translation>傅里叶</translation>
    </message>
    <message>
        <source>Legendre</source>
        <translation>勒让德</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Gaussian bumps (RBF)</source>
        <translation>高斯峰（RBF）</translation>
    </message>
    <message>
        <source>Cubic spline</source>
        <translation>三次样条</translation>
    </message>
    <message>
        <source>Wavelet</source>
        <translation>小波</translation>
    </message>
    <message>
        <source>The data needs at least one predictor.</source>
        <translation>数据至少需要一个自变量。</translation>
    </message>
    <message>
        <source>The data needs one value for each named column in every row.</source>
        <translation>每一行中，每个命名的列都须有一个值。</translation>
    </message>
    <message>
        <source>The domain must run upwards within ±1e100, not from {low} to {high}.</source>
        <translation>定义域必须在 ±1e100 以内从小到大，不能是从 {low} 到 {high}。</translation>
    </message>
    <message>
        <source>An edit refers to a point that the data does not have.</source>
        <translation>有一项编辑指向了数据中不存在的点。</translation>
    </message>
    <message>
        <source>x has {:,} rows but y has {:,}.</source>
        <translation>x 有 {:,} 行，而 y 有 {:,} 行。</translation>
    </message>
    <message>
        <source>{name} is {value} in row {row}; values must be numbers within ±1e100.</source>
        <translation>{name} 在第 {row} 行是 {value}；取值必须是 ±1e100 以内的数。</translation>
    </message>
    <message>
        <source>Bias and variance need generated data with a known truth and noise.</source>
        <translation>偏差与方差需要真实函数和噪声都已知的生成数据。</translation>
    </message>
    <message>
        <source>There are no training points to fit.</source>
        <translation>没有可供拟合的训练点。</translation>
    </message>
    <message>
        <source>The variance overflows floating-point numbers; lower the degree.</source>
        <translation>方差超出了浮点数的范围；请降低次数。</translation>
    </message>
    <message>
        <source>{name} = {x:g} is so far from the data that degree {degree} overflows.</source>
        <translation>{name} = {x:g} 离数据太远，次数为 {degree} 时会溢出。</translation>
    </message>
    <message>
        <source>Powers of {name} up to {degree} overflow floating-point numbers; lower the degree, rescale {name} or use the Legendre basis.</source>
        <translation>{name} 的幂到 {degree} 次时超出了浮点数的范围；请降低次数、缩放 {name} 或改用勒让德基。</translation>
    </message>
    <message>
        <source>The coefficients overflow floating-point numbers; rescale x or y.</source>
        <translation>系数超出了浮点数的范围；请缩放 x 或 y。</translation>
    </message>
    <message>
        <source>Cross-validation needs at least 2 training points, not {points}.</source>
        <translation>交叉验证至少需要 2 个训练点，而现在有 {points} 个。</translation>
    </message>
    <message>
        <source>There are more folds ({folds:,}) than training points ({points:,}).</source>
        <translation>折数（{folds:,}）多于训练点数（{points:,}）。</translation>
    </message>
    <message>
        <source>There is no generator called “{}”.</source>
        <translation>没有名为“{}”的数据生成器。</translation>
    </message>
    <message>
        <source>The data set “{name}” has no setting “{key}”.</source>
        <translation>数据集“{name}”没有设置项“{key}”。</translation>
    </message>
    <message>
        <source>The size of the data set “{name}” must be at least {least}.</source>
        <translation>数据集“{name}”的点数至少须为 {least}。</translation>
    </message>
    <message>
        <source>sunshine (hours)</source>
        <translation>日照（小时）</translation>
    </message>
    <message>
        <source>ice creams (hundreds)</source>
        <translation>冰淇淋（百个）</translation>
    </message>
    <message>
        <source>sunburn cases</source>
        <translation>晒伤例数</translation>
    </message>
    <message>
        <source>Hidden cause</source>
        <translation>隐藏的原因</translation>
    </message>
    <message>
        <source>How strongly sunshine drives both ice cream and sunburn.</source>
        <translation>日照对冰淇淋和晒伤两者的影响有多强。</translation>
    </message>
    <message>
        <source>Direct effect</source>
        <translation>直接效应</translation>
    </message>
    <message>
        <source>Suppose that a hundred more ice creams really caused this many more cases.</source>
        <translation>假设每多一百个冰淇淋，真的会使晒伤增加这么多例。</translation>
    </message>
    <message>
        <source>Adjust for the cause</source>
        <translation>校正该原因</translation>
    </message>
    <message>
        <source>Add the hidden cause as a second predictor.</source>
        <translation>把隐藏的原因加为第二个自变量。</translation>
    </message>
    <message>
        <source>Set ice cream by experiment</source>
        <translation>随机实验</translation>
    </message>
    <message>
        <source>Hand out ice creams by lottery, whatever the weather.</source>
        <translation>不管天气如何，靠抽签发放冰淇淋。</translation>
    </message>
    <message>
        <source>Ice cream and sunburn (simulated)</source>
        <translation>冰淇淋（模拟）</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期数</translation>
    </message>
    <message>
        <source>How many waves fit between −1 and 1.</source>
        <translation>−1 到 1 之间有多少个波。</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>How far the last point is moved off the line.</source>
        <translation>最后一个点偏离直线多远。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>Runge&apos;s bump</source>
        <translation>龙格函数</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Line with an outlier</source>
        <translation>带离群点的直线</translation>
    </message>
    <message>
        <source>The setting “{key}” is {value}; it must be a whole number.</source>
        <translation>设置项“{key}”是 {value}；它必须是整数。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>How many predictors there are.</source>
        <translation>自变量的个数。</translation>
    </message>
    <message>
        <source>True columns</source>
        <translation>有效列数</translation>
    </message>
    <message>
        <source>How many predictors, counted from the first, really move y.</source>
        <translation>从第一个数起，有多少个自变量真正影响 y。</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>The correlation of the two predictors. At 1, the second is exactly twice the first.</source>
        <translation>两个自变量的相关系数。为 1 时，第二个恰好是第一个的两倍。</translation>
    </message>
    <message>
        <source>Sparse truth among noise columns</source>
        <translation>含噪声列的数据</translation>
    </message>
    <message>
        <source>Two correlated predictors</source>
        <translation>两个相关的自变量</translation>
    </message>
    <message>
        <source>The held-out error overflows floating-point numbers; lower the degree.</source>
        <translation>留出误差超出了浮点数的范围；请降低次数。</translation>
    </message>
    <message>
        <source>x must have the shape (N,) or (N, P), not {shape}.</source>
        <translation>x 的形状必须是 (N,) 或 (N, P)，不能是 {shape}。</translation>
    </message>
    <message>
        <source>y must have the shape (N,), not {shape}.</source>
        <translation>y 的形状必须是 (N,)，不能是 {shape}。</translation>
    </message>
    <message>
        <source>x must have the shape (M, {count}), as the model has, not {shape}.</source>
        <translation>x 的形状必须与模型一致，即 (M, {count})，不能是 {shape}。</translation>
    </message>
    <message>
        <source>The rows of {name} differ in length.</source>
        <translation>{name} 的各行长度不一致。</translation>
    </message>
    <message>
        <source>{name} must have one or two dimensions, not the shape {shape}.</source>
        <translation>{name} 必须是一维或二维的，形状不能是 {shape}。</translation>
    </message>
    <message>
        <source>{name} holds dates or times; turn them into numbers first, such as days.</source>
        <translation>{name} 含有日期或时间；请先把它们转换为数值，例如天数。</translation>
    </message>
    <message>
        <source>{name} has a value past ±1e100.</source>
        <translation>{name} 中有值超出了 ±1e100。</translation>
    </message>
    <message>
        <source>{name} is {value!r:.40} in row {row}, which is not a real number.</source>
        <translation>{name} 在第 {row} 行是 {value!r:.40}，不是实数。</translation>
    </message>
    <message>
        <source>The data has more rows than the limit of {:,}.</source>
        <translation>数据的行数超过了上限 {:,}。</translation>
    </message>
    <message>
        <source>The model has {:,} columns, past the limit of {:,}.</source>
        <translation>模型有 {:,} 列，超过了上限 {:,}。</translation>
    </message>
    <message>
        <source>{:,} rows by {:,} columns is past the limit of {:,} cells.</source>
        <translation>{:,} 行 × {:,} 列超过了 {:,} 个单元格的上限。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of {} MB.</source>
        <translation>文件超过了 {} MB 的上限。</translation>
    </message>
    <message>
        <source>A picture of {}×{} is past the limit of {:,} pixels a side.</source>
        <translation>{}×{} 的图片超过了每边 {:,} 像素的上限。</translation>
    </message>
    <message>
        <source>There is no option {name!r}; the options are {names}.</source>
        <translation>没有选项 {name!r}；可用的选项有 {names}。</translation>
    </message>
    <message>
        <source>The {basis} basis has no width to set.</source>
        <translation>{basis} 基没有可设置的宽度。</translation>
    </message>
    <message>
        <source>A lambda of {lam} needs a penalty; choose one of {choices}.</source>
        <translation>lambda 为 {lam} 时需要指定惩罚；请从 {choices} 中选择。</translation>
    </message>
    <message>
        <source>An L1 ratio needs the elastic-net penalty, not {penalty}.</source>
        <translation>L1 比例只适用于 elastic-net 惩罚，不适用于 {penalty}。</translation>
    </message>
    <message>
        <source>Elastic net</source>
        <translation>弹性网</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>岭回归</translation>
    </message>
    <message>
        <source>The predictions overflow so far from the data.</source>
        <translation>离数据太远，预测值溢出了。</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not {value!r}.</source>
        <translation>{name}必须是 {choices} 之一，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>{name} must be a number from {low:g} to {high:g}, not {value}.</source>
        <translation>{name}必须是 {low:g} 到 {high:g} 之间的数，不能是 {value}。</translation>
    </message>
    <message>
        <source>{name} must be a whole number from {low:,} to {high:,}, not {value!r}.</source>
        <translation>{name}必须是 {low:,} 到 {high:,} 之间的整数，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>The basis</source>
        <translation>基</translation>
    </message>
    <message>
        <source>The number of points</source>
        <translation>点的个数</translation>
    </message>
    <message>
        <source>How many points have been moved or added</source>
        <translation>移动过或添加的点数</translation>
    </message>
    <message>
        <source>The x of a point, by id</source>
        <translation>某个点的 x（按 id）</translation>
    </message>
    <message>
        <source>The y of a point, by id</source>
        <translation>某个点的 y（按 id）</translation>
    </message>
    <message>
        <source>The degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The width of the basis functions</source>
        <translation>基函数的宽度</translation>
    </message>
    <message>
        <source>The λ in force</source>
        <translation>当前的 λ</translation>
    </message>
    <message>
        <source>The L1 share of the penalty, α</source>
        <translation>惩罚中 L1 所占的比例 α</translation>
    </message>
    <message>
        <source>1 if the named penalty is in force</source>
        <translation>正在使用指定的惩罚时为 1</translation>
    </message>
    <message>
        <source>1 if the named basis is in use</source>
        <translation>正在使用指定的基时为 1</translation>
    </message>
    <message>
        <source>1 if the named data set is in use</source>
        <translation>正在使用指定的数据集时为 1</translation>
    </message>
    <message>
        <source>A setting of generated data, such as its noise</source>
        <translation>生成数据的某项设置，如噪声</translation>
    </message>
    <message>
        <source>A display option that has been set</source>
        <translation>某个已设置的显示选项</translation>
    </message>
    <message>
        <source>1 if the named panel is on screen</source>
        <translation>指定的面板正在显示时为 1</translation>
    </message>
    <message>
        <source>The width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The penalty</source>
        <translation>惩罚</translation>
    </message>
    <message>
        <source>The penalty&apos;s lambda (λ)</source>
        <translation>惩罚的 lambda（λ）</translation>
    </message>
    <message>
        <source>The L1 ratio</source>
        <translation>L1 比例</translation>
    </message>
    <message>
        <source>The validation share</source>
        <translation>验证集比例</translation>
    </message>
    <message>
        <source>The test share</source>
        <translation>测试集比例</translation>
    </message>
    <message>
        <source>The seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The validation and test shares leave no points to train on.</source>
        <translation>按这样的验证集和测试集比例，就没有点可供训练了。</translation>
    </message>
    <message>
        <source>A point&apos;s set</source>
        <translation>点所属的集合</translation>
    </message>
    <message>
        <source>The number of points in a set: train, validation or test</source>
        <translation>某个集合的点数：train、validation 或 test</translation>
    </message>
    <message>
        <source>The mean squared error on the training points</source>
        <translation>训练点上的均方误差</translation>
    </message>
    <message>
        <source>The mean squared error on a set: train, validation or test</source>
        <translation>某个集合上的均方误差：train、validation 或 test</translation>
    </message>
    <message>
        <source>The λ with the least error on the validation points</source>
        <translation>验证误差最小的 λ</translation>
    </message>
    <message>
        <source>The number of folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Weights set by hand must be finite numbers.</source>
        <translation>手动设置的权重必须是有限的数。</translation>
    </message>
    <message>
        <source>The rate of descent</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>The features setting</source>
        <translation>特征设置</translation>
    </message>
    <message>
        <source>The intercept setting</source>
        <translation>截距设置</translation>
    </message>
    <message>
        <source>The noise level σ</source>
        <translation>噪声水平 σ</translation>
    </message>
    <message>
        <source>The {basis} basis needs a single predictor, but there are {count}.</source>
        <translation>{basis} 基要求只有一个自变量，而现在有 {count} 个。</translation>
    </message>
    <message>
        <source>Degree {degree} needs a single predictor, but there are {count}.</source>
        <translation>次数为 {degree} 时只能有一个自变量，而现在有 {count} 个。</translation>
    </message>
    <message>
        <source>A scene cannot have both weights set by hand and a descent.</source>
        <translation>场景不能同时含有手动设置的权重和梯度下降。</translation>
    </message>
    <message>
        <source>{given} weights were set by hand, but the model has {count}.</source>
        <translation>手动设置了 {given} 个权重，但模型有 {count} 个。</translation>
    </message>
    <message>
        <source>The pair {pair} is not two different weights of the model&apos;s {count}.</source>
        <translation>{pair} 不是模型的 {count} 个权重中两个不同的权重。</translation>
    </message>
    <message>
        <source>The setting “{key}” is {value}; it must be from {low:g} to {high:g}.</source>
        <translation>设置项“{key}”是 {value}；它必须在 {low:g} 到 {high:g} 之间。</translation>
    </message>
    <message>
        <source>There is no display to open a window on; `render` needs none.</source>
        <translation>没有可用来打开窗口的显示器；`render` 不需要显示器。</translation>
    </message>
    <message>
        <source>“{}” is not a number.</source>
        <translation>“{}”不是数值。</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}.</source>
        <translation>{name}必须在 {low} 到 {high} 之间。</translation>
    </message>
    <message>
        <source>Your points</source>
        <translation>你的点</translation>
    </message>
    <message>
        <source>The points to fit. Undo brings back the ones that you had.</source>
        <translation>要拟合的点。撤销可找回原来的点。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The model is set to suit this data: degree {degree}, penalty “{penalty}”.</source>
        <translation>已按这组数据调整模型：次数 {degree}，惩罚“{penalty}”。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>How many points to generate.</source>
        <translation>生成多少个点。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>The standard deviation of the noise added to the true function.</source>
        <translation>加在真实函数上的噪声的标准差。</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>重新抽样</translation>
    </message>
    <message>
        <source>Draw fresh points from the same source.</source>
        <translation>从同一来源抽取新的点。</translation>
    </message>
    <message>
        <source>Size, noise and a fresh draw, for generated data.</source>
        <translation>生成数据的点数、噪声与重新抽样。</translation>
    </message>
    <message>
        <source>Sample…</source>
        <translation>样本…</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo: {}</source>
        <translation>撤销：{}</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redo: {}</source>
        <translation>重做：{}</translation>
    </message>
    <message>
        <source>Delete the point</source>
        <translation>删除该点</translation>
    </message>
    <message>
        <source>Sweep λ</source>
        <translation>扫描 λ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Stopped, so dim pictures are out of date.</source>
        <translation>已停止，变淡的图已过时。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Show or hide a panel</source>
        <translation>显示或隐藏面板</translation>
    </message>
    <message>
        <source>A set of panels for one topic.</source>
        <translation>围绕一个主题的一组面板。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>At most {} panels fit at once. Hide one first.</source>
        <translation>最多同时显示 {} 个面板。请先隐藏一个。</translation>
    </message>
    <message>
        <source>Space, Shift+Space</source>
        <translation>空格、Shift+空格</translation>
    </message>
    <message>
        <source>Choose the next or the previous point or handle</source>
        <translation>选中下一个或上一个点或控制柄</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Nudge what is chosen, or else pan or turn the view</source>
        <translation>微调选中的对象；未选中时平移或旋转视图</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>The same, in larger steps</source>
        <translation>同上，但步子更大</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Click what is chosen, or else the middle of the plot</source>
        <translation>单击选中的对象；未选中时单击图的中央</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the chosen point</source>
        <translation>删除选中的点</translation>
    </message>
    <message>
        <source>Plus, minus, Home</source>
        <translation>加号、减号、Home</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, and fit the view</source>
        <translation>放大、缩小、适应数据</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a drag, or choose nothing</source>
        <translation>取消拖动或取消选中</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>基函数</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>Dependent columns</source>
        <translation>线性相关的列</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation>偏差与方差</translation>
    </message>
    <message>
        <source>Double descent</source>
        <translation>双下降</translation>
    </message>
    <message>
        <source>Confounding</source>
        <translation>混杂</translation>
    </message>
    <message>
        <source>Association study</source>
        <translation>关联研究</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Penalised</source>
        <translation>受惩罚</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Hold out points</source>
        <translation>留出点</translation>
    </message>
    <message>
        <source>Change the split</source>
        <translation>更改划分</translation>
    </message>
    <message>
        <source>Shuffle the split</source>
        <translation>重新打乱划分</translation>
    </message>
    <message>
        <source>Train on every point</source>
        <translation>用全部点训练</translation>
    </message>
    <message>
        <source>Move a point to another set</source>
        <translation>把点移到另一个集合</translation>
    </message>
    <message>
        <source>Change the folds</source>
        <translation>更改折数</translation>
    </message>
    <message>
        <source>Shuffle the folds</source>
        <translation>重新打乱各折</translation>
    </message>
    <message>
        <source>Change the degree</source>
        <translation>更改次数</translation>
    </message>
    <message>
        <source>Change the degree and λ</source>
        <translation>更改次数和 λ</translation>
    </message>
    <message>
        <source>Set up bias and variance</source>
        <translation>设置偏差与方差示例</translation>
    </message>
    <message>
        <source>Set up double descent</source>
        <translation>设置双下降示例</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>惩罚</translation>
    </message>
    <message>
        <source>What large weights cost: ridge adds λ‖w‖², the lasso λ‖w‖₁, the elastic net both.</source>
        <translation>大权重的代价：岭回归加上 λ‖w‖²，Lasso 加上 λ‖w‖₁，弹性网两者兼有。</translation>
    </message>
    <message>
        <source>The strength of the penalty, on a log scale. The far left is exactly 0.</source>
        <translation>惩罚的强度，对数刻度。最左端恰好为 0。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Sweep λ from large to small.</source>
        <translation>让 λ 从大到小扫描一遍。</translation>
    </message>
    <message>
        <source>The elastic net&apos;s mix: 1 is the lasso&apos;s diamond and 0 is ridge&apos;s disc.</source>
        <translation>弹性网的混合比例：1 是 Lasso 的菱形，0 是岭回归的圆盘。</translation>
    </message>
    <message>
        <source>Change the mix</source>
        <translation>更改混合比例</translation>
    </message>
    <message>
        <source>The basis, how columns are scaled, and the intercept.</source>
        <translation>基、各列的缩放方式和截距。</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>基</translation>
    </message>
    <message>
        <source>The functions of x that become the columns.</source>
        <translation>用 x 的哪些函数作为各列。</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Whole layout</source>
        <translation>整个布局</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Every panel on screen, or one.</source>
        <translation>屏幕上的所有面板，或其中一个。</translation>
    </message>
    <message>
        <source>SVG and PDF stay sharp at any zoom. A GIF plays λ from large to small.</source>
        <translation>SVG 和 PDF 任意放大都清晰。GIF 演示 λ 从大到小的变化。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>More pixels give the same picture, sharper.</source>
        <translation>像素越多，画面不变，但更清晰。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The colours of the picture.</source>
        <translation>图片的配色。</translation>
    </message>
    <message>
        <source>Larger text, thicker lines and bigger points, for slides.</source>
        <translation>文字更大、线更粗、点更大，适合幻灯片。</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>大字号</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Choose a file for the picture.</source>
        <translation>选择保存图片的文件。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Put a PNG image on the clipboard.</source>
        <translation>把 PNG 图像复制到剪贴板。</translation>
    </message>
    <message>
        <source>Export nothing.</source>
        <translation>不导出。</translation>
    </message>
    <message>
        <source>How wide each basis function is, as a multiple of its usual width.</source>
        <translation>每个基函数的宽度，以默认宽度的倍数计。</translation>
    </message>
    <message>
        <source>Change the width</source>
        <translation>更改宽度</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Standardised columns make the penalty blind to units. Raw ones are as written.</source>
        <translation>各列标准化后，惩罚与单位无关。原始列则保持原样。</translation>
    </message>
    <message>
        <source>Change the features</source>
        <translation>更改特征</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>Whether the constant term is free, penalised with the weights, or absent.</source>
        <translation>常数项是自由的、与权重一起受惩罚，还是不设。</translation>
    </message>
    <message>
        <source>Change the intercept</source>
        <translation>更改截距</translation>
    </message>
    <message>
        <source>Change the basis</source>
        <translation>更改基</translation>
    </message>
    <message>
        <source>The degree is now {degree}, to suit this basis.</source>
        <translation>为适应这组基，次数已改为 {degree}。</translation>
    </message>
    <message>
        <source>The fit is hidden. Where would you put it?</source>
        <translation>拟合已隐藏。你会把它放在哪里？</translation>
    </message>
    <message>
        <source>More that this panel can show.</source>
        <translation>这个面板还能显示的内容。</translation>
    </message>
    <message>
        <source>Frame everything again after panning or zooming.</source>
        <translation>平移或缩放之后，重新显示全部内容。</translation>
    </message>
    <message>
        <source>Give this panel the whole window, or go back.</source>
        <translation>让这个面板占满窗口，或还原。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Fit to data</source>
        <translation>适应数据</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>最大化</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Loss contours</source>
        <translation>损失等高线</translation>
    </message>
    <message>
        <source>Weight path</source>
        <translation>权重路径</translation>
    </message>
    <message>
        <source>Fit by hand</source>
        <translation>手动拟合</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Move the start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Restart the descent</source>
        <translation>重新开始下降</translation>
    </message>
    <message>
        <source>Descend</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>Change the rate</source>
        <translation>更改学习率</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>No unique answer</source>
        <translation>解不唯一</translation>
    </message>
    <message>
        <source>Basis functions</source>
        <translation>基函数</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>矩阵与方程</translation>
    </message>
    <message>
        <source>Singular values</source>
        <translation>奇异值</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Leverage and influence</source>
        <translation>杠杆值与影响力</translation>
    </message>
    <message>
        <source>Priors</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>Prior × likelihood = posterior</source>
        <translation>先验 × 似然 = 后验</translation>
    </message>
    <message>
        <source>Held-out error</source>
        <translation>留出误差</translation>
    </message>
    <message>
        <source>Error map</source>
        <translation>误差图</translation>
    </message>
    <message>
        <source>Cause and correlation</source>
        <translation>因果与相关</translation>
    </message>
    <message>
        <source>Relatedness</source>
        <translation>亲缘关系</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>QQ plot</source>
        <translation>QQ 图</translation>
    </message>
    <message>
        <source>Manhattan plot</source>
        <translation>曼哈顿图</translation>
    </message>
    <message>
        <source>The loss over two weights. Drag the edge of the region to change λ.</source>
        <translation>损失随两个权重的变化。拖动区域的边缘可改变 λ。</translation>
    </message>
    <message>
        <source>Draw where the solution goes as λ runs from large to zero.</source>
        <translation>画出 λ 从很大变到零时解的轨迹。</translation>
    </message>
    <message>
        <source>Trail over λ</source>
        <translation>随 λ 变化的轨迹</translation>
    </message>
    <message>
        <source>slice minimum</source>
        <translation>切片最低点</translation>
    </message>
    <message>
        <source>least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>least norm</source>
        <translation>最小范数</translation>
    </message>
    <message>
        <source>With no points to fit the loss is zero everywhere, so it has no contours.</source>
        <translation>没有点可拟合时，损失处处为零，也就没有等高线。</translation>
    </message>
    <message>
        <source>These columns do not vary, so the loss is flat: every choice fits equally.</source>
        <translation>这些列没有变化，所以损失是平的：怎么选都拟合得一样。</translation>
    </message>
    <message>
        <source>With a single unknown, the loss is a parabola.</source>
        <translation>只有一个未知数时，损失是一条抛物线。</translation>
    </message>
    <message>
        <source>Dependent columns flatten the bowl into a valley of equally good fits.</source>
        <translation>线性相关的列把碗压成了山谷，谷底的拟合都一样好。</translation>
    </message>
    <message>
        <source>A slice of the loss, with the other weights held at the solution.</source>
        <translation>损失的一个切片，其他权重固定在解处。</translation>
    </message>
    <message>
        <source>Each ellipse joins equal losses; least squares is the bottom of the bowl.</source>
        <translation>同一个椭圆上损失相同；最小二乘解就在碗底。</translation>
    </message>
    <message>
        <source>The intercept b is not penalised, so the region is a strip.</source>
        <translation>截距 b 不受惩罚，所以区域是一条带。</translation>
    </message>
    <message>
        <source>Both weights are zero here, so their region has shrunk to a point.</source>
        <translation>这里两个权重都为零，它们的区域缩成了一个点。</translation>
    </message>
    <message>
        <source>The ellipse touches a corner, so {} is exactly 0. Other weights are held.</source>
        <translation>椭圆碰到尖角，{} 恰为 0。其他权重固定。</translation>
    </message>
    <message>
        <source>The ellipse touches a corner, so {} is exactly 0.</source>
        <translation>椭圆碰到了尖角，所以 {} 恰好为 0。</translation>
    </message>
    <message>
        <source>The ellipse touches the disc, which has no corners. Other weights are held.</source>
        <translation>椭圆与圆盘相切，而圆盘没有尖角。其他权重固定。</translation>
    </message>
    <message>
        <source>The ellipse touches the disc: weights shrink, but no corner makes them 0.</source>
        <translation>椭圆与圆盘相切：权重会收缩，但没有尖角使它们为 0。</translation>
    </message>
    <message>
        <source>The ellipse touches a side, so both weights stay. Other weights are held.</source>
        <translation>椭圆与一条边相切，两个权重都保留。其他权重固定。</translation>
    </message>
    <message>
        <source>The ellipse touches a side, so both weights stay. Raise λ to reach a corner.</source>
        <translation>椭圆与一条边相切，两个权重都保留。调大 λ 可到达尖角。</translation>
    </message>
    <message>
        <source>The points and the fit. Drag a point, click to add, right-click to delete.</source>
        <translation>数据点与拟合。拖动可移动点，单击添加，右击删除。</translation>
    </message>
    <message>
        <source>The fit is hidden. Where do you think it runs?</source>
        <translation>拟合已隐藏。你认为它经过哪里？</translation>
    </message>
    <message>
        <source>Click the point that is to be {} in the projection.</source>
        <translation>单击要在投影中作为 {} 的点。</translation>
    </message>
    <message>
        <source>Draw a stick from each point to the curve.</source>
        <translation>从每个点向曲线画一条竖线。</translation>
    </message>
    <message>
        <source>Unpenalised fit</source>
        <translation>无惩罚的拟合</translation>
    </message>
    <message>
        <source>Keep least squares as a ghost under a penalty.</source>
        <translation>有惩罚时，把最小二乘拟合留作虚影。</translation>
    </message>
    <message>
        <source>True function</source>
        <translation>真实函数</translation>
    </message>
    <message>
        <source>Draw the function that made generated data.</source>
        <translation>画出生成数据所用的函数。</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>your fit</source>
        <translation>你的拟合</translation>
    </message>
    <message>
        <source>Click to add a point</source>
        <translation>单击添加一个点</translation>
    </message>
    <message>
        <source>Drag a point · click to add · right-click to delete</source>
        <translation>拖动点 · 单击添加 · 右击删除</translation>
    </message>
    <message>
        <source>truth</source>
        <translation>真实函数</translation>
    </message>
    <message>
        <source>true mean</source>
        <translation>真实均值</translation>
    </message>
    <message>
        <source>Ridge shrinks the weights: it gives up some fit for a calmer curve.</source>
        <translation>岭回归收缩权重：牺牲一点拟合，换来更平稳的曲线。</translation>
    </message>
    <message>
        <source>Median test error over resamples, up to 200 columns. Click or drag to set the degree.</source>
        <translation>多次抽样的测试误差中位数，最多 200 列。单击或拖动可设置次数。</translation>
    </message>
    <message>
        <source>Use 20 generated points, the Legendre basis and no penalty. Undo goes back.</source>
        <translation>使用 20 个生成的点和勒让德基，不加惩罚。可以撤销。</translation>
    </message>
    <message>
        <source>Add ridge</source>
        <translation>加岭惩罚</translation>
    </message>
    <message>
        <source>Penalise the weights, and see what becomes of the peak.</source>
        <translation>惩罚权重，看看峰会怎样。</translation>
    </message>
    <message>
        <source>{n} unknowns, {n} points</source>
        <translation>{n} 个未知数，{n} 个点</translation>
    </message>
    <message>
        <source>no penalty</source>
        <translation>无惩罚</translation>
    </message>
    <message>
        <source>median test error</source>
        <translation>测试误差中位数</translation>
    </message>
    <message>
        <source>Fitting resamples</source>
        <translation>正在拟合各个样本</translation>
    </message>
    <message>
        <source>With ridge at λ = {} the test error has no sharp peak.</source>
        <translation>用 λ = {} 的岭回归，测试误差没有尖峰。</translation>
    </message>
    <message>
        <source>With this data the test error has no sharp peak.</source>
        <translation>对这组数据，测试误差没有尖峰。</translation>
    </message>
    <message>
        <source>Test error peaks at degree {degree}, then falls to {second}, below its first low.</source>
        <translation>测试误差在次数 {degree} 处达到峰值，再降到 {second}，低于第一个谷底。</translation>
    </message>
    <message>
        <source>Test error peaks at degree {degree}, then falls to {second}. First low: {first}.</source>
        <translation>测试误差在次数 {degree} 处达到峰值，再降到 {second}。第一个谷底是 {first}。</translation>
    </message>
    <message>
        <source>As many unknowns as points: the curve passes through every one.</source>
        <translation>未知数与点一样多：曲线穿过每一个点。</translation>
    </message>
    <message>
        <source>No other curve of this kind has a smaller sum of squared residuals.</source>
        <translation>同类曲线中，没有哪一条的残差平方和更小。</translation>
    </message>
    <message>
        <source>fitted {}</source>
        <translation>{} 的拟合值</translation>
    </message>
    <message>
        <source>{count} predictors at once: a perfect fit would put every point on the diagonal.</source>
        <translation>同时使用 {count} 个自变量：若拟合完美，每个点都会落在对角线上。</translation>
    </message>
    <message>
        <source>{count} predictors; {shown:,} of the {n:,} points are shown, and all are fitted.</source>
        <translation>{count} 个自变量；{n:,} 个点全部参与拟合，显示其中 {shown:,} 个。</translation>
    </message>
    <message>
        <source>{name}: {low} to {high}</source>
        <translation>{name}：{low} 到 {high}</translation>
    </message>
    <message>
        <source>Two predictors make the fit a plane. Drag the background to turn it.</source>
        <translation>有两个自变量时，拟合是一个平面。拖动背景可旋转。</translation>
    </message>
    <message>
        <source>Two predictors; {shown:,} of the {n:,} points are shown, and all are fitted.</source>
        <translation>两个自变量；{n:,} 个点全部参与拟合，显示其中 {shown:,} 个。</translation>
    </message>
    <message>
        <source>against λ</source>
        <translation>横轴为 λ</translation>
    </message>
    <message>
        <source>against degree</source>
        <translation>横轴为次数</translation>
    </message>
    <message>
        <source>Vary the degree at the present λ, or λ at the present degree.</source>
        <translation>固定 λ 改变次数，或固定次数改变 λ。</translation>
    </message>
    <message>
        <source>At degree 0 there are no weights, so λ changes nothing.</source>
        <translation>次数为 0 时没有权重，λ 不起作用。</translation>
    </message>
    <message>
        <source>Every model here predicts the held-out points exactly.</source>
        <translation>这里的每个模型都能精确预测留出的点。</translation>
    </message>
    <message>
        <source>degree {}</source>
        <translation>次数 {}</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>against norm</source>
        <translation>横轴为范数</translation>
    </message>
    <message>
        <source>against df</source>
        <translation>横轴为自由度</translation>
    </message>
    <message>
        <source>Every weight as λ changes. Drag the upright line to set λ.</source>
        <translation>各权重随 λ 的变化。拖动竖线可设置 λ。</translation>
    </message>
    <message>
        <source>Plot against λ, the norm of w, or the degrees of freedom.</source>
        <translation>以 λ、w 的范数或自由度为横轴。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Where weights grow huge at small λ, squeeze them so that small ones show too.</source>
        <translation>λ 很小时权重可能极大；把它们压缩，好让小权重也看得见。</translation>
    </message>
    <message>
        <source>Compress large weights</source>
        <translation>压缩大权重</translation>
    </message>
    <message>
        <source>At degree 0 there are no weights, so there is no path to draw.</source>
        <translation>次数为 0 时没有权重，也就没有路径可画。</translation>
    </message>
    <message>
        <source>weight, compressed scale</source>
        <translation>权重（压缩刻度）</translation>
    </message>
    <message>
        <source>No column explains any of y, so every weight is 0 at every λ.</source>
        <translation>没有哪一列能解释 y，所以在任何 λ 下权重都为 0。</translation>
    </message>
    <message>
        <source>No penalty, so λ = 0. The curves show what ridge would do: drag the line.</source>
        <translation>没有惩罚，λ = 0。曲线是岭回归的效果：拖动竖线试试。</translation>
    </message>
    <message>
        <source>Ridge draws the weights smoothly towards 0, and holds none of them there.</source>
        <translation>岭回归把权重平滑地拉向 0，但不会让任何一个停在 0。</translation>
    </message>
    <message>
        <source>y and its fit as vectors. Drag to turn the view, or drag the tip of y.</source>
        <translation>把 y 及其拟合画成向量。拖动可旋转视角，也可拖动 y 的尖端。</translation>
    </message>
    <message>
        <source>Show the space that y and its fits span, with every point counted.</source>
        <translation>计入所有的点，显示 y 与其拟合张成的空间。</translation>
    </message>
    <message>
        <source>Then click three points in the fit panel to make them A, B and C.</source>
        <translation>然后在拟合面板中单击三个点，作为 A、B、C。</translation>
    </message>
    <message>
        <source>All points</source>
        <translation>所有点</translation>
    </message>
    <message>
        <source>Pick points</source>
        <translation>选点</translation>
    </message>
    <message>
        <source>Each point gives y one dimension; with none, there is no vector.</source>
        <translation>每个点给 y 一个维度；没有点，就没有向量。</translation>
    </message>
    <message>
        <source>ŷ stays in the span. The best choice is the foot of the perpendicular from y.</source>
        <translation>ŷ 离不开张成的空间。最好的选择是 y 的垂足。</translation>
    </message>
    <message>
        <source>y has no length here: there is nothing for the columns to explain.</source>
        <translation>这里 y 的长度为零：各列没有什么可解释的。</translation>
    </message>
    <message>
        <source>The penalty pulls ŷ off the foot of the perpendicular, so e leans.</source>
        <translation>惩罚把 ŷ 拉离了垂足，所以 e 是斜的。</translation>
    </message>
    <message>
        <source>y lies in the span of the columns, so ŷ = y and there is no residual.</source>
        <translation>y 就在各列张成的空间里，所以 ŷ = y，没有残差。</translation>
    </message>
    <message>
        <source>All {n:,} points. R² = {r2} is the squared cosine between y and ŷ.</source>
        <translation>全部 {n:,} 个点。R² = {r2} 是 y 与 ŷ 夹角余弦的平方。</translation>
    </message>
    <message>
        <source>ŷ is the point of the span nearest to y, so e meets the span at a right angle.</source>
        <translation>ŷ 是张成的空间里离 y 最近的点，所以 e 与该空间垂直。</translation>
    </message>
    <message>
        <source>span of the columns</source>
        <translation>各列张成的空间</translation>
    </message>
    <message>
        <source>The noise added to every column, as a share of their typical spread.</source>
        <translation>加在每一列上的噪声，占各列典型标准差的比例。</translation>
    </message>
    <message>
        <source>Every point is held out, so there is nothing to fit.</source>
        <translation>所有的点都被留出了，没有点可拟合。</translation>
    </message>
    <message>
        <source>No points yet, so there is nothing to fit.</source>
        <translation>还没有点，无从拟合。</translation>
    </message>
    <message>
        <source>With degree 0 and no intercept there is nothing to choose: ŷ = 0.</source>
        <translation>次数为 0 且没有截距，没有什么可选：ŷ = 0。</translation>
    </message>
    <message>
        <source>y is constant: there is nothing to explain, and R² is undefined.</source>
        <translation>y 是常数：没有什么可解释的，R² 无定义。</translation>
    </message>
    <message>
        <source>Rank {rank} for {unknowns} unknowns: several lasso solutions tie. This is one.</source>
        <translation>{unknowns} 个未知数，秩为 {rank}：多个 Lasso 解一样好，这是其中之一。</translation>
    </message>
    <message>
        <source>One point cannot fix a slope. Of the many exact fits, this has the least norm.</source>
        <translation>一个点定不了斜率。在众多精确拟合中，这个范数最小。</translation>
    </message>
    <message>
        <source>The columns are numerically dependent. The Legendre basis avoids that.</source>
        <translation>各列在数值上线性相关。勒让德基可以避免这一点。</translation>
    </message>
    <message>
        <source>The columns are numerically dependent. This is the fit of least norm.</source>
        <translation>各列在数值上线性相关。这是最小范数解。</translation>
    </message>
    <message>
        <source>Every point has the same x, so any slope fits. This one has the least norm.</source>
        <translation>所有点的 x 都相同，任何斜率都行。这个范数最小。</translation>
    </message>
    <message>
        <source>{unknowns} unknowns but {n} points: many fits tie. This one has the least norm.</source>
        <translation>{unknowns} 个未知数，却只有 {n} 个点：许多拟合一样好，这个范数最小。</translation>
    </message>
    <message>
        <source>The columns are dependent, so many weights tie. These have the least norm.</source>
        <translation>各列线性相关，许多组权重一样好。这一组范数最小。</translation>
    </message>
    <message>
        <source>Z standardised</source>
        <translation>Z 已标准化</translation>
    </message>
    <message>
        <source>Z raw</source>
        <translation>Z 为原始值</translation>
    </message>
    <message>
        <source>b not penalised</source>
        <translation>b 不受惩罚</translation>
    </message>
    <message>
        <source>intercept w₀ penalised</source>
        <translation>截距 w₀ 受惩罚</translation>
    </message>
    <message>
        <source>no intercept</source>
        <translation>无截距</translation>
    </message>
    <message>
        <source>minimise {}</source>
        <translation>最小化 {}</translation>
    </message>
    <message>
        <source>uncentred R² {}</source>
        <translation>非中心化 R² {}</translation>
    </message>
    <message>
        <source>df {}</source>
        <translation>自由度 {}</translation>
    </message>
    <message>
        <source>non-zero {}</source>
        <translation>非零 {}</translation>
    </message>
    <message>
        <source>N = {:,} of {:,}</source>
        <translation>N = {:,}（共 {:,}）</translation>
    </message>
    <message>
        <source>{count}; incomplete rows left out: {rows:,}</source>
        <translation>{count}；略去不完整的行：{rows:,}</translation>
    </message>
    <message>
        <source>ŷ is undefined: there are no points to fit</source>
        <translation>ŷ 无定义：没有点可拟合</translation>
    </message>
    <message>
        <source>+ … ({} more)</source>
        <translation>+ …（还有 {} 项）</translation>
    </message>
    <message>
        <source>Tracing the path</source>
        <translation>正在追踪路径</translation>
    </message>
    <message>
        <source>There is no language “{code}”; the languages are {codes}.</source>
        <translation>没有语言“{code}”；可用的语言有 {codes}。</translation>
    </message>
    <message>
        <source>Choose the weights</source>
        <translation>选择权重</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The weight on the horizontal axis.</source>
        <translation>横轴上的权重。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The weight on the vertical axis.</source>
        <translation>纵轴上的权重。</translation>
    </message>
    <message>
        <source>{title} ({count} steps)</source>
        <translation>{title}（{count} 步）</translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation>列出内置课程。</translation>
    </message>
    <message>
        <source>give a width and a height such as 1920x1080, not “{text}”</source>
        <translation>请给出宽和高，如 1920x1080，而不是“{text}”</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>a lesson&apos;s id or file, in place of FILE</source>
        <translation>课程的 id 或文件，用来代替 FILE</translation>
    </message>
    <message>
        <source>of the lesson, counted from 1 (default: 1)</source>
        <translation>课程的第几步，从 1 数起（默认：1）</translation>
    </message>
    <message>
        <source>one panel, such as fit (default: the whole layout)</source>
        <translation>单个面板，如 fit（默认：整个布局）</translation>
    </message>
    <message>
        <source>a set of panels, such as validation</source>
        <translation>一组面板，如 validation</translation>
    </message>
    <message>
        <source>in pixels (default: 1920x1200 for PNG)</source>
        <translation>以像素计（PNG 默认：1920x1200）</translation>
    </message>
    <message>
        <source>the colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>of the text (default: en)</source>
        <translation>文字的语言（默认：en）</translation>
    </message>
    <message>
        <source>a .png, .svg or .pdf, or a .gif that sweeps λ</source>
        <translation>.png、.svg 或 .pdf 文件，或扫描 λ 的 .gif 动画</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>内存不足，无法绘制这么大的图片。</translation>
    </message>
    <message>
        <source>--step counts the steps of a lesson, so it needs --lesson.</source>
        <translation>--step 指的是课程的步骤，须与 --lesson 一起使用。</translation>
    </message>
    <message>
        <source>A lesson brings its own data, so --lesson takes no table or scene.</source>
        <translation>课程自带数据，因此 --lesson 不接受表格或场景。</translation>
    </message>
    <message>
        <source>There is no panel “{name}”; the panels are {names}.</source>
        <translation>没有面板“{name}”；可用的面板有 {names}。</translation>
    </message>
    <message>
        <source>There is no layout “{name}”; the layouts are {names}.</source>
        <translation>没有布局“{name}”；可用的布局有 {names}。</translation>
    </message>
    <message>
        <source>Draw a picture as PNG, SVG, PDF or GIF.</source>
        <translation>绘制 PNG、SVG、PDF 或 GIF 图片。</translation>
    </message>
    <message>
        <source>Change σ</source>
        <translation>更改 σ</translation>
    </message>
    <message>
        <source>The prior&apos;s width must be from 1e-150 to 1e150, or inf.</source>
        <translation>先验的宽度必须在 1e-150 到 1e150 之间，或为 inf。</translation>
    </message>
    <message>
        <source>Change the prior&apos;s width</source>
        <translation>更改先验的宽度</translation>
    </message>
    <message>
        <source>Working out the lesson&apos;s numbers</source>
        <translation>正在计算课程中的数值</translation>
    </message>
    <message>
        <source>There is no lesson “{name}”; the lessons are {names}.</source>
        <translation>没有课程“{name}”；可用的课程有 {names}。</translation>
    </message>
    <message>
        <source>The lesson holds more than the limit of {limit} MB.</source>
        <translation>课程超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The lesson is not valid: {detail}.</source>
        <translation>课程无效：{detail}。</translation>
    </message>
    <message>
        <source>The file is cut short, damaged or not a lesson ({detail}).</source>
        <translation>文件不完整、已损坏或不是课程（{detail}）。</translation>
    </message>
    <message>
        <source>The lesson&apos;s text has a broken character in it.</source>
        <translation>课程的文字中有损坏的字符。</translation>
    </message>
    <message>
        <source>The file is JSON, but it is not a Regression Explorer lesson.</source>
        <translation>文件是 JSON，但不是 Regression Explorer 的课程。</translation>
    </message>
    <message>
        <source>The lesson is version {version}, which needs a newer Regression Explorer.</source>
        <translation>课程的版本是 {version}，需要更新的 Regression Explorer。</translation>
    </message>
    <message>
        <source>A lesson needs from 1 to {limit} steps. Capture a scene to add one.</source>
        <translation>课程须有 1 到 {limit} 步。捕获一个场景即可添加一步。</translation>
    </message>
    <message>
        <source>Step {number} of the lesson: {problem}</source>
        <translation>课程第 {number} 步：{problem}</translation>
    </message>
    <message>
        <source>A text is past the limit of {limit:,} characters.</source>
        <translation>有一段文字超过了 {limit:,} 个字符的上限。</translation>
    </message>
    <message>
        <source>A prediction needs from 2 to {limit} choices, one to a line.</source>
        <translation>预测题须有 2 到 {limit} 个选项，每行一个。</translation>
    </message>
    <message>
        <source>A task needs a goal, such as “zeros == 2”.</source>
        <translation>任务需要一个目标，如“zeros == 2”。</translation>
    </message>
    <message>
        <source>A lesson may “freeze” a fit at most {limit} times.</source>
        <translation>一门课程最多只能用“freeze”冻结拟合 {limit} 次。</translation>
    </message>
    <message>
        <source>The lesson&apos;s data is past the limit of {limit:,} cells.</source>
        <translation>课程的数据超过了 {limit:,} 个单元格的上限。</translation>
    </message>
    <message>
        <source>The lesson is past the limit of {limit:,} edited points and settings.</source>
        <translation>课程中编辑过的点和设置超过了 {limit:,} 项的上限。</translation>
    </message>
    <message>
        <source>The prediction&apos;s answer is not one of its choices.</source>
        <translation>预测题的答案不在选项之中。</translation>
    </message>
    <message>
        <source>A setup may have only one of “scene”, “data” and “points”.</source>
        <translation>一项设置只能含有“scene”“data”和“points”中的一个。</translation>
    </message>
    <message>
        <source>The points do not all have the same number of values.</source>
        <translation>各点的数值个数不一致。</translation>
    </message>
    <message>
        <source>The first setup needs one of “scene”, “data” and “points”.</source>
        <translation>第一项设置须含有“scene”“data”和“points”中的一个。</translation>
    </message>
    <message>
        <source>Only generated data has a “sample” to change.</source>
        <translation>只有生成的数据才有可更改的“sample”。</translation>
    </message>
    <message>
        <source>A point needs every x and then y.</source>
        <translation>一个点须先给出每个 x，再给出 y。</translation>
    </message>
    <message>
        <source>There is no point with the id {id}.</source>
        <translation>没有 id 为 {id} 的点。</translation>
    </message>
    <message>
        <source>“freeze” needs a small fit with a single predictor.</source>
        <translation>“freeze”只适用于单个自变量的小规模拟合。</translation>
    </message>
    <message>
        <source>Row {row}, column “{name}”: the dot in “{cell}” is ambiguous; remove the thousands separators, or give decimals a fourth digit.</source>
        <translation>第 {row} 行，“{name}”列：“{cell}”中的点有歧义；请去掉千位分隔符，或把小数写到第四位。</translation>
    </message>
    <message>
        <source>No bands: a penalty biases the fit, so they would mislead.</source>
        <translation>不画区间带：惩罚使拟合有偏，区间会误导人。</translation>
    </message>
    <message>
        <source>No bands: these weights are not the least-squares ones.</source>
        <translation>不画区间带：这些权重不是最小二乘解。</translation>
    </message>
    <message>
        <source>No bands: there is no point to spare for estimating the noise.</source>
        <translation>不画区间带：没有多余的点可用来估计噪声。</translation>
    </message>
    <message>
        <source>No bands: the points do not fix a single curve.</source>
        <translation>不画区间带：这些点不能确定唯一的曲线。</translation>
    </message>
    <message>
        <source>Double descent needs a generated curve, from which to draw many samples.</source>
        <translation>双下降需要一条生成的曲线，以便反复抽样。</translation>
    </message>
    <message>
        <source>Double descent needs from {least} to {most} training points, not {n:,}.</source>
        <translation>双下降需要 {least} 到 {most} 个训练点，而现在有 {n:,} 个。</translation>
    </message>
    <message>
        <source>Double descent needs the Legendre basis, which stays accurate at 200 columns.</source>
        <translation>双下降需要勒让德基，它在 200 列时仍然精确。</translation>
    </message>
    <message>
        <source>Double descent is shown for fits of least norm and for ridge, with no L1 part.</source>
        <translation>双下降只对最小范数解和岭回归显示，不能含 L1 惩罚。</translation>
    </message>
    <message>
        <source>Powers of {name} up to {degree} cancel beyond the digits of floating-point numbers; lower the degree, or use standard features or the Legendre basis.</source>
        <translation>{name} 的幂到 {degree} 次时相互抵消，超出了浮点数的精度；请降低次数，或改用标准化特征或勒让德基。</translation>
    </message>
    <message>
        <source>x has no “{}”, which the model was fitted on.</source>
        <translation>x 中没有拟合模型时用到的“{}”。</translation>
    </message>
    <message>
        <source>There is no quantity called “{name}”.</source>
        <translation>没有名为“{name}”的量。</translation>
    </message>
    <message>
        <source>The quantity “{name}” takes nothing in brackets.</source>
        <translation>量“{name}”不带方括号参数。</translation>
    </message>
    <message>
        <source>The quantity “{name}” needs a whole number in brackets, as in {name}[1].</source>
        <translation>量“{name}”需要在方括号中给出整数，如 {name}[1]。</translation>
    </message>
    <message>
        <source>The quantity “{name}” needs a name in brackets.</source>
        <translation>量“{name}”需要在方括号中给出名称。</translation>
    </message>
    <message>
        <source>The root mean square gap between the curve and the true one</source>
        <translation>曲线与真实曲线之间的均方根差距</translation>
    </message>
    <message>
        <source>The squared bias</source>
        <translation>偏差的平方</translation>
    </message>
    <message>
        <source>The variance of the fit</source>
        <translation>拟合的方差</translation>
    </message>
    <message>
        <source>The variance of the true noise</source>
        <translation>真实噪声的方差</translation>
    </message>
    <message>
        <source>The expected squared error at a new point</source>
        <translation>新点上的期望平方误差</translation>
    </message>
    <message>
        <source>Double descent&apos;s median test error, at a degree</source>
        <translation>双下降在某个次数下的测试误差中位数</translation>
    </message>
    <message>
        <source>Double descent&apos;s largest median test error</source>
        <translation>双下降中最大的测试误差中位数</translation>
    </message>
    <message>
        <source>The degree with the largest median test error</source>
        <translation>测试误差中位数最大时的次数</translation>
    </message>
    <message>
        <source>The slope on ice cream: observed, adjusted or experiment</source>
        <translation>冰淇淋的斜率：observed、adjusted 或 experiment</translation>
    </message>
    <message>
        <source>Half the 95% interval of that slope on ice cream</source>
        <translation>该斜率的 95% 置信区间的半宽</translation>
    </message>
    <message>
        <source>“{text}” is not a comparison such as “zeros == 2” or “rss &lt; 1.1 * best_rss”.</source>
        <translation>“{text}”不是形如“zeros == 2”或“rss &lt; 1.1 * best_rss”的比较式。</translation>
    </message>
    <message>
        <source>The cross-validated mean squared error at this λ</source>
        <translation>当前 λ 下的交叉验证均方误差</translation>
    </message>
    <message>
        <source>The least cross-validated error at any λ</source>
        <translation>所有 λ 中最小的交叉验证误差</translation>
    </message>
    <message>
        <source>The λ with the least cross-validated error</source>
        <translation>交叉验证误差最小的 λ</translation>
    </message>
    <message>
        <source>The largest λ within one standard error of the best</source>
        <translation>与最佳相差不超过一倍标准误的最大 λ</translation>
    </message>
    <message>
        <source>The least ‖w‖ that gives the same predictions</source>
        <translation>给出相同预测的最小 ‖w‖</translation>
    </message>
    <message>
        <source>How far jiggling x moves ŷ</source>
        <translation>扰动 x 使 ŷ 变动多少</translation>
    </message>
    <message>
        <source>How far jiggling x moves ŷ at the least norm</source>
        <translation>在最小范数解处扰动 x 使 ŷ 变动多少</translation>
    </message>
    <message>
        <source>The residual sum of squares</source>
        <translation>残差平方和</translation>
    </message>
    <message>
        <source>The RSS of least squares</source>
        <translation>最小二乘的 RSS</translation>
    </message>
    <message>
        <source>The RSS plus the penalty</source>
        <translation>RSS 加惩罚</translation>
    </message>
    <message>
        <source>R², the share explained</source>
        <translation>R²，即解释的比例</translation>
    </message>
    <message>
        <source>The rank, counting the intercept</source>
        <translation>秩（含截距）</translation>
    </message>
    <message>
        <source>1 if the optimum is unique</source>
        <translation>最优解唯一时为 1</translation>
    </message>
    <message>
        <source>The number of weights</source>
        <translation>权重的个数</translation>
    </message>
    <message>
        <source>A weight, by its number</source>
        <translation>某个权重（按编号）</translation>
    </message>
    <message>
        <source>The intercept, in the data&apos;s units</source>
        <translation>截距（以数据的单位计）</translation>
    </message>
    <message>
        <source>A coefficient in the data&apos;s units, counted from 1</source>
        <translation>某个系数（以数据的单位计，从 1 数起）</translation>
    </message>
    <message>
        <source>The size of the largest weight</source>
        <translation>权重的最大绝对值</translation>
    </message>
    <message>
        <source>The length of the weights, ‖w‖</source>
        <translation>权重的长度 ‖w‖</translation>
    </message>
    <message>
        <source>The leverage of a point, by id</source>
        <translation>某个点的杠杆值（按 id）</translation>
    </message>
    <message>
        <source>The standardised residual of a point, by id</source>
        <translation>某个点的标准化残差（按 id）</translation>
    </message>
    <message>
        <source>Cook&apos;s distance of a point, by id</source>
        <translation>某个点的库克距离（按 id）</translation>
    </message>
    <message>
        <source>The slope of least squares without a point, by id</source>
        <translation>去掉某个点后最小二乘的斜率（按 id）</translation>
    </message>
    <message>
        <source>The noise level σ in force</source>
        <translation>当前的噪声水平 σ</translation>
    </message>
    <message>
        <source>The likeliest σ, √(RSS/N)</source>
        <translation>σ 的最大似然估计 √(RSS/N)</translation>
    </message>
    <message>
        <source>The root of the unbiased estimate of σ², RSS/(N − rank)</source>
        <translation>σ² 的无偏估计 RSS/(N − 秩) 的平方根</translation>
    </message>
    <message>
        <source>The log-likelihood at the σ in force</source>
        <translation>当前 σ 下的对数似然</translation>
    </message>
    <message>
        <source>The greatest log-likelihood of any fit and σ</source>
        <translation>所有拟合与 σ 中最大的对数似然</translation>
    </message>
    <message>
        <source>A weight&apos;s place in the order of entering the lasso&apos;s path</source>
        <translation>某个权重进入 Lasso 路径的名次</translation>
    </message>
    <message>
        <source>A weight of least squares, by its number</source>
        <translation>最小二乘的某个权重（按编号）</translation>
    </message>
    <message>
        <source>The R² of least squares</source>
        <translation>最小二乘的 R²</translation>
    </message>
    <message>
        <source>The prior&apos;s width: τ of the Gaussian, or s of the Laplace</source>
        <translation>先验的宽度：高斯先验的 τ 或拉普拉斯先验的 s</translation>
    </message>
    <message>
        <source>The effective degrees of freedom</source>
        <translation>有效自由度</translation>
    </message>
    <message>
        <source>How many weights are exactly 0</source>
        <translation>恰好为 0 的权重个数</translation>
    </message>
    <message>
        <source>How many weights are not 0</source>
        <translation>不为 0 的权重个数</translation>
    </message>
    <message>
        <source>The budget t that the weights use</source>
        <translation>权重用掉的预算 t</translation>
    </message>
    <message>
        <source>The least λ at which the lasso sets every weight to 0</source>
        <translation>使 Lasso 的权重全为 0 的最小 λ</translation>
    </message>
    <message>
        <source>The condition number of Z</source>
        <translation>Z 的条件数</translation>
    </message>
    <message>
        <source>The condition number once λ has lifted the singular values</source>
        <translation>λ 抬高奇异值之后的条件数</translation>
    </message>
    <message>
        <source>A setting of the simulated study, such as people or markers</source>
        <translation>模拟研究的某项设置，如 people 或 markers</translation>
    </message>
    <message>
        <source>The mean relatedness within a population</source>
        <translation>群体内的平均亲缘关系</translation>
    </message>
    <message>
        <source>The mean relatedness between populations</source>
        <translation>群体间的平均亲缘关系</translation>
    </message>
    <message>
        <source>The share of people whom two components place with their own population</source>
        <translation>被两个主成分归入自己群体的人所占的比例</translation>
    </message>
    <message>
        <source>How many causal markers a scan finds: naive or mixed</source>
        <translation>扫描找到的因果标记数：naive 或 mixed</translation>
    </message>
    <message>
        <source>How many false hits a scan has: naive or mixed</source>
        <translation>扫描的假阳性数：naive 或 mixed</translation>
    </message>
    <message>
        <source>The inflation factor of a scan: naive or mixed</source>
        <translation>扫描的膨胀因子：naive 或 mixed</translation>
    </message>
    <message>
        <source>1 if the weights were set by hand</source>
        <translation>权重为手动设置时为 1</translation>
    </message>
    <message>
        <source>The ŷ of a point, by id</source>
        <translation>某个点的 ŷ（按 id）</translation>
    </message>
    <message>
        <source>The residual of a point, by id</source>
        <translation>某个点的残差（按 id）</translation>
    </message>
    <message>
        <source>A column&apos;s product with the residual; 0 is the column of ones</source>
        <translation>某一列与残差的内积；0 表示全 1 列</translation>
    </message>
    <message>
        <source>The length of the RSS&apos;s gradient, ‖2Xᵀe‖</source>
        <translation>RSS 梯度的长度 ‖2Xᵀe‖</translation>
    </message>
    <message>
        <source>The rate of descent, as a share of the largest that is stable</source>
        <translation>学习率（占最大稳定步长的比例）</translation>
    </message>
    <message>
        <source>How many steps descent has taken</source>
        <translation>梯度下降已走的步数</translation>
    </message>
    <message>
        <source>Comparing the slopes</source>
        <translation>正在比较斜率</translation>
    </message>
    <message>
        <source>Finding the extreme points</source>
        <translation>正在查找极端的点</translation>
    </message>
    <message>
        <source>{shown:,} of the {n:,} points: a random sample, and the most extreme.</source>
        <translation>显示 {n:,} 个点中的 {shown:,} 个：随机样本及最极端的点。</translation>
    </message>
    <message>
        <source>“{text}” is not clearly a date; write dates as 2024-12-31.</source>
        <translation>无法确定“{text}”是哪一天；请把日期写成 2024-12-31 的形式。</translation>
    </message>
    <message>
        <source>A cell cannot be empty; press Escape to keep its value.</source>
        <translation>单元格不能为空；按 Esc 键可保留原值。</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}”不是数值。</translation>
    </message>
    <message>
        <source>The comma in “{text}” is ambiguous; leave it out, or write a decimal dot.</source>
        <translation>“{text}”中的逗号有歧义；请去掉它，或用圆点作小数点。</translation>
    </message>
    <message>
        <source>“{text}” is past the limit of ±1e100.</source>
        <translation>“{text}”超出了 ±1e100 的范围。</translation>
    </message>
    <message>
        <source>Open a table or a scene</source>
        <translation>打开表格或场景</translation>
    </message>
    <message>
        <source>Tables and scenes</source>
        <translation>表格和场景</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>{name} already exists. Choose it in the list to replace it.</source>
        <translation>{name} 已存在。若要替换，请在列表中选中它。</translation>
    </message>
    <message>
        <source>Something went wrong ({fault}), but your work is still here.</source>
        <translation>出了点问题（{fault}），但你的工作还在。</translation>
    </message>
    <message>
        <source>Something went wrong ({fault}), but your work is still here. The details are in {path}.</source>
        <translation>出了点问题（{fault}），但你的工作还在。详情见 {path}。</translation>
    </message>
    <message>
        <source>There is not enough memory for a file of this size.</source>
        <translation>内存不足，无法处理这么大的文件。</translation>
    </message>
    <message>
        <source>Nothing can be written in {path}.</source>
        <translation>无法在 {path} 中写入。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Fill in this row to add a point.</source>
        <translation>填写这一行即可添加一个点。</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>输入数值</translation>
    </message>
    <message>
        <source>Table of points</source>
        <translation>数据点表格</translation>
    </message>
    <message>
        <source>Type to change a value. The last row adds a point, and Delete removes one.</source>
        <translation>直接输入即可修改数值。最后一行用于添加点，按 Delete 键删除点。</translation>
    </message>
    <message>
        <source>Choose x and y from {name}</source>
        <translation>从 {name} 中选择 x 和 y</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>载入</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The sheet of the workbook to read.</source>
        <translation>要读取工作簿中的哪个工作表。</translation>
    </message>
    <message>
        <source>Response, y</source>
        <translation>因变量 y</translation>
    </message>
    <message>
        <source>The column to predict.</source>
        <translation>要预测的列。</translation>
    </message>
    <message>
        <source>Predictors, x</source>
        <translation>自变量 x</translation>
    </message>
    <message>
        <source>Tick one for a curve, or several.</source>
        <translation>勾选一个可拟合曲线，也可勾选多个。</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>The first rows, as the file has them.</source>
        <translation>文件中前几行的原样内容。</translation>
    </message>
    <message>
        <source>Keep the points that you have.</source>
        <translation>保留现有的点。</translation>
    </message>
    <message>
        <source>Fit these columns. Undo brings back the points that you had.</source>
        <translation>拟合这些列。撤销可找回原来的点。</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <translation>正在读取 {name}…</translation>
    </message>
    <message>
        <source>Tick at least one predictor.</source>
        <translation>请至少勾选一个自变量。</translation>
    </message>
    <message>
        <source>Rows to fit: {rows:,}.</source>
        <translation>将拟合 {rows:,} 行。</translation>
    </message>
    <message>
        <source>Rows to fit: {rows:,}. Left out for a missing value: {left_out:,}.</source>
        <translation>将拟合 {rows:,} 行，因缺失值略去 {left_out:,} 行。</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>The unsaved work is damaged, and cannot be restored.</source>
        <translation>未保存的工作已损坏，无法恢复。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The equation is on the clipboard.</source>
        <translation>方程已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>An animation of {}×{} is past the limit of {:,} pixels a side.</source>
        <translation>{}×{} 的动画超过了每边 {:,} 像素的上限。</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF 矢量图</translation>
    </message>
    <message>
        <source>GIF of a λ sweep</source>
        <translation>λ 扫描的 GIF 动画</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in one of {suffixes}, and {name} does not.</source>
        <translation>图片的文件名必须以 {suffixes} 之一结尾，而 {name} 不是。</translation>
    </message>
    <message>
        <source>{count:,} predictors</source>
        <translation>{count:,} 个自变量</translation>
    </message>
    <message>
        <source>{basis}, degree {degree}</source>
        <translation>{basis}，次数 {degree}</translation>
    </message>
    <message>
        <source>No penalty</source>
        <translation>无惩罚</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>A picture must be at least one pixel wide and one high.</source>
        <translation>图片的宽和高都至少须为一个像素。</translation>
    </message>
    <message>
        <source>Hide the fit</source>
        <translation>隐藏拟合</translation>
    </message>
    <message>
        <source>Freeze the fit as a ghost</source>
        <translation>把拟合冻结为虚影</translation>
    </message>
    <message>
        <source>Remove the ghost</source>
        <translation>移除虚影</translation>
    </message>
    <message>
        <source>Only a curve of one predictor can be frozen.</source>
        <translation>只能冻结单个自变量的曲线。</translation>
    </message>
    <message>
        <source>There is no fit on show to freeze.</source>
        <translation>当前没有显示可冻结的拟合。</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Export a λ sweep as GIF…</source>
        <translation>把 λ 扫描导出为 GIF…</translation>
    </message>
    <message>
        <source>Export numbers or code</source>
        <translation>导出数值或代码</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copy the equation as LaTeX</source>
        <translation>以 LaTeX 复制方程</translation>
    </message>
    <message>
        <source>Guess by hand</source>
        <translation>手动猜测</translation>
    </message>
    <message>
        <source>Take a step of descent</source>
        <translation>单步下降</translation>
    </message>
    <message>
        <source>Play the descent</source>
        <translation>播放梯度下降</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.</source>
        <translation>Inter，作者为 Inter Project Authors，采用 SIL Open Font License 1.1 许可。</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Anscombe’s quartet: Anscombe (1973).</source>
        <translation>安斯库姆四重奏：Anscombe（1973）。</translation>
    </message>
    <message>
        <source>Diabetes: Efron, Hastie, Johnstone and Tibshirani (2004).</source>
        <translation>糖尿病：Efron、Hastie、Johnstone 和 Tibshirani（2004）。</translation>
    </message>
    <message>
        <source>Engel’s households: Engel (1857), as used by Koenker and Bassett (1982).</source>
        <translation>恩格尔的家庭数据：Engel（1857），据 Koenker 和 Bassett（1982）所用版本。</translation>
    </message>
    <message>
        <source>Longley’s economy: Longley (1967).</source>
        <translation>朗利的经济数据：Longley（1967）。</translation>
    </message>
    <message>
        <source>Penguins: Kristen Gorman and Palmer Station LTER, under CC0.</source>
        <translation>企鹅：Kristen Gorman 和 Palmer Station LTER，采用 CC0 许可。</translation>
    </message>
    <message>
        <source>Stack loss: Brownlee (1965).</source>
        <translation>烟道损失：Brownlee（1965）。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>After Okabe and Ito’s palette, and Paul Tol’s muted scheme.</source>
        <translation>参照 Okabe 和 Ito 的调色板，以及 Paul Tol 的柔和配色。</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Qt for Python (LGPL), pyqtgraph, NumPy, SciPy and Pillow.</source>
        <translation>Qt for Python（LGPL）、pyqtgraph、NumPy、SciPy 和 Pillow。</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About Regression Explorer</source>
        <translation>关于 Regression Explorer</translation>
    </message>
    <message>
        <source>See and teach linear regression. Free software under the MIT licence.</source>
        <translation>直观地学习和讲授线性回归。采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>Choose a lesson…</source>
        <translation>选择课程…</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Reset this step</source>
        <translation>重置这一步</translation>
    </message>
    <message>
        <source>Go to what the step points at</source>
        <translation>转到这一步圈出的位置</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Write a new lesson</source>
        <translation>编写新课程</translation>
    </message>
    <message>
        <source>Edit a copy of this lesson</source>
        <translation>编辑本课程的副本</translation>
    </message>
    <message>
        <source>Edit a lesson file…</source>
        <translation>编辑课程文件…</translation>
    </message>
    <message>
        <source>Next theme</source>
        <translation>下一个主题</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>默认文字大小</translation>
    </message>
    <message>
        <source>Animate changes</source>
        <translation>以动画显示变化</translation>
    </message>
    <message>
        <source>The text is as large as this window has room for.</source>
        <translation>文字已是这个窗口容得下的最大字号。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Reading the cells…</source>
        <translation>正在读取单元格…</translation>
    </message>
    <message>
        <source>Rows loaded from {name}: {rows:,}.</source>
        <translation>已从 {name} 载入 {rows:,} 行。</translation>
    </message>
    <message>
        <source>Rows loaded from {name}: {rows:,}. Left out for a missing value: {out:,}.</source>
        <translation>已从 {name} 载入 {rows:,} 行，因缺失值略去 {out:,} 行。</translation>
    </message>
    <message>
        <source>Load a table</source>
        <translation>载入表格</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>There is nothing to paste; first copy some columns in a spreadsheet.</source>
        <translation>没有可粘贴的内容；请先在电子表格中复制几列。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>Choose a layout</source>
        <translation>选择布局</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show the menus and every control.</source>
        <translation>显示菜单和所有控件。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Stop presenting. Escape does the same.</source>
        <translation>结束演示。也可按 Esc 键。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>恢复未保存的工作…</translation>
    </message>
    <message>
        <source>It was last changed on {time}.</source>
        <translation>最后修改于 {time}。</translation>
    </message>
    <message>
        <source>“{summary.name}” (N = {summary.points:,}) was last changed on {time}.</source>
        <translation>“{summary.name}”（N = {summary.points:,}）最后修改于 {time}。</translation>
    </message>
    <message>
        <source>Keep it for the next start, or for “Recover unsaved work” in the File menu.</source>
        <translation>留到下次启动时，或通过“文件”菜单中的“恢复未保存的工作”处理。</translation>
    </message>
    <message>
        <source>A window closed with work that was not saved. Restore it?</source>
        <translation>有窗口关闭时工作尚未保存。要恢复吗？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Open it here.</source>
        <translation>在这里打开它。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Delete it for good.</source>
        <translation>永久删除它。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>推后</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash, so save it soon. {reason}</source>
        <translation>程序若崩溃，未保存的工作将会丢失，请尽快保存。{reason}</translation>
    </message>
    <message>
        <source>Step function</source>
        <translation>阶跃函数</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存工作。</translation>
    </message>
    <message>
        <source>Another window has taken up that work.</source>
        <translation>另一个窗口已接手那份工作。</translation>
    </message>
    <message>
        <source>There is more: choose “Recover unsaved work” in the File menu.</source>
        <translation>还有其他未保存的工作：请在“文件”菜单中选择“恢复未保存的工作”。</translation>
    </message>
    <message>
        <source>Restoring your work…</source>
        <translation>正在恢复你的工作…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save the changes to “{name}”?</source>
        <translation>要保存对“{name}”的更改吗？</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>如果不保存，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>Save first, then go on.</source>
        <translation>先保存，再继续。</translation>
    </message>
    <message>
        <source>Go on without saving.</source>
        <translation>不保存，直接继续。</translation>
    </message>
    <message>
        <source>Go back to your work.</source>
        <translation>回到你的工作。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Saved your own work, from before the lesson, as {name}.</source>
        <translation>已把课程开始前你自己的工作保存为 {name}。</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>正在保存 {name}…</translation>
    </message>
    <message>
        <source>Choose another folder or disk.</source>
        <translation>选择其他文件夹或磁盘。</translation>
    </message>
    <message>
        <source>Your work is still open, and any earlier file is as it was.</source>
        <translation>你的工作仍然打开着，原有的文件也保持原样。</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>Move the point to</source>
        <translation>把该点移到</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>聚光灯</translation>
    </message>
    <message>
        <source>Draw each residual as a square. Their total area is the RSS.</source>
        <translation>把每个残差画成正方形。它们的总面积就是 RSS。</translation>
    </message>
    <message>
        <source>Glide from these weights to the best ones.</source>
        <translation>从当前权重滑到最优权重。</translation>
    </message>
    <message>
        <source>Your RSS plus penalty is {yours}. How low can it go?</source>
        <translation>你的 RSS 加惩罚是 {yours}。还能降到多低？</translation>
    </message>
    <message>
        <source>Your RSS is {yours}. How low can it go?</source>
        <translation>你的 RSS 是 {yours}。还能降到多低？</translation>
    </message>
    <message>
        <source>RSS plus penalty is {yours} here; the best possible is {best}.</source>
        <translation>这里的 RSS 加惩罚是 {yours}；最小值是 {best}。</translation>
    </message>
    <message>
        <source>The RSS is {yours} here; the best possible is {best}.</source>
        <translation>这里的 RSS 是 {yours}；最小值是 {best}。</translation>
    </message>
    <message>
        <source>Validating each λ</source>
        <translation>正在验证每个 λ</translation>
    </message>
    <message>
        <source>Cross-validating each λ</source>
        <translation>正在交叉验证每个 λ</translation>
    </message>
    <message>
        <source>Validating each degree</source>
        <translation>正在验证每个次数</translation>
    </message>
    <message>
        <source>Cross-validating each degree</source>
        <translation>正在交叉验证每个次数</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>A tick marks a lesson that you have seen to its end.</source>
        <translation>打勾的是你已学完的课程。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Your own work comes back when you leave the lesson.</source>
        <translation>退出课程后，你自己的工作会恢复。</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Save the changes to the lesson that you are writing?</source>
        <translation>要保存对正在编写的课程的更改吗？</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>课程编辑器</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新课程</translation>
    </message>
    <message>
        <source>{name} (not saved)</source>
        <translation>{name}（未保存）</translation>
    </message>
    <message>
        <source>Set up the data, the model and the panels, then capture a step.</source>
        <translation>先设置好数据、模型和面板，再捕获一步。</translation>
    </message>
    <message>
        <source>The lesson is saved as {name}.</source>
        <translation>课程已保存为 {name}。</translation>
    </message>
    <message>
        <source>One file holds both languages. Students see theirs, or else the other.</source>
        <translation>一个文件包含两种语言。学生看到自己的语言，缺少时显示另一种。</translation>
    </message>
    <message>
        <source>What the whole lesson is called.</source>
        <translation>整门课程的名称。</translation>
    </message>
    <message>
        <source>Writing in</source>
        <translation>编写语言</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Play the lesson from this step. Leaving it comes back here.</source>
        <translation>从这一步开始播放课程。退出后回到这里。</translation>
    </message>
    <message>
        <source>Save the lesson as one file.</source>
        <translation>把课程保存为一个文件。</translation>
    </message>
    <message>
        <source>Save the lesson under another name.</source>
        <translation>用另一个名称保存课程。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the editor. It asks first if anything is not saved.</source>
        <translation>关闭编辑器。若有未保存的内容，会先询问。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 完成</translation>
    </message>
    <message>
        <source>Choose this answer.</source>
        <translation>选择这个答案。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Go on to the next step (Page Down).</source>
        <translation>进入下一步（Page Down）。</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Show the answer without choosing one (Page Down).</source>
        <translation>不作选择，直接显示答案（Page Down）。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>End the lesson, and bring back your own work.</source>
        <translation>结束课程，并恢复你自己的工作。</translation>
    </message>
    <message>
        <source>Leave the lesson, and bring back your own work.</source>
        <translation>退出课程，并恢复你自己的工作。</translation>
    </message>
    <message>
        <source>Leave lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Go back a step (Page Up).</source>
        <translation>回到上一步（Page Up）。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Put this step back as it was when it opened.</source>
        <translation>把这一步恢复到刚打开时的样子。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
        <source>The step&apos;s text does not fit; make the picture taller.</source>
        <translation>这一步的文字放不下；请增加图片的高度。</translation>
    </message>
    <message>
        <source>The lesson has steps 1 to {count}, and no step {number}.</source>
        <translation>课程只有第 1 到 {count} 步，没有第 {number} 步。</translation>
    </message>
    <message>
        <source>{lesson}, step {number} of {count}</source>
        <translation>{lesson}，第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
        <source>That was the last step of this lesson.</source>
        <translation>这已是本课程的最后一步。</translation>
    </message>
    <message>
        <source>A window closed with a lesson that was not saved. Restore it?</source>
        <translation>有窗口关闭时课程尚未保存。要恢复吗？</translation>
    </message>
    <message>
        <source>Write *emphasis* between stars, and $LaTeX$ between dollar signs.</source>
        <translation>把*强调*写在星号之间，把 $LaTeX$ 写在美元符号之间。</translation>
    </message>
    <message>
        <source>One comparison to a line, such as zeros == 2 or rss &lt; 1.1 * best_rss.</source>
        <translation>每行一个比较式，如 zeros == 2 或 rss &lt; 1.1 * best_rss。</translation>
    </message>
    <message>
        <source>A few words above the text.</source>
        <translation>正文上方的几个字。</translation>
    </message>
    <message>
        <source>Step title</source>
        <translation>步骤标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The control or the handle that this step rings.</source>
        <translation>这一步要圈出的控件或控制柄。</translation>
    </message>
    <message>
        <source>Points at</source>
        <translation>圈出</translation>
    </message>
    <message>
        <source>Put a number from the live model where you were last typing.</source>
        <translation>在上次输入的位置插入一个来自当前模型的数值。</translation>
    </message>
    <message>
        <source>Live number</source>
        <translation>实时数值</translation>
    </message>
    <message>
        <source>Ask a question, and keep its answer back until the student has chosen.</source>
        <translation>提一个问题，等学生选择之后再揭晓答案。</translation>
    </message>
    <message>
        <source>Ask for a prediction</source>
        <translation>请学生预测</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>What to predict.</source>
        <translation>要预测什么。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>One choice to a line.</source>
        <translation>每行一个选项。</translation>
    </message>
    <message>
        <source>Right choice</source>
        <translation>正确选项</translation>
    </message>
    <message>
        <source>Which line of the choices is right, counted from 1.</source>
        <translation>第几行选项是正确的，从 1 数起。</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Shown after the choice.</source>
        <translation>在选择之后显示。</translation>
    </message>
    <message>
        <source>Hide the fit until then</source>
        <translation>此前隐藏拟合</translation>
    </message>
    <message>
        <source>Show only the points until the student has chosen.</source>
        <translation>学生选择之前只显示数据点。</translation>
    </message>
    <message>
        <source>Then change to another scene</source>
        <translation>随后切换到另一个场景</translation>
    </message>
    <message>
        <source>Ticking this captures the present scene as the one that the answer shows.</source>
        <translation>勾选后，当前场景将作为揭晓答案时显示的场景。</translation>
    </message>
    <message>
        <source>Set something to do, and have the program notice when it is done.</source>
        <translation>布置一件要做的事，由程序判断是否完成。</translation>
    </message>
    <message>
        <source>Set a task</source>
        <translation>布置任务</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>What the student should do.</source>
        <translation>学生要做什么。</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>完成时</translation>
    </message>
    <message>
        <source>Shown while the goal is met.</source>
        <translation>达到目标时显示。</translation>
    </message>
    <message>
        <source>Keep an example solution</source>
        <translation>保存示例解答</translation>
    </message>
    <message>
        <source>Ticking this captures the present scene as one that meets the goal.</source>
        <translation>勾选后，当前场景将作为一个达到目标的示例。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Insert…</source>
        <translation>插入…</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The lesson&apos;s steps. Double-click one to see its scene.</source>
        <translation>课程的各个步骤。双击可查看其场景。</translation>
    </message>
    <message>
        <source>Add a step that shows the scene and the panels as they are now.</source>
        <translation>添加一步，显示当前的场景和面板。</translation>
    </message>
    <message>
        <source>Capture a step</source>
        <translation>捕获一步</translation>
    </message>
    <message>
        <source>Recapture</source>
        <translation>重新捕获</translation>
    </message>
    <message>
        <source>Give this step the present scene, and keep its words.</source>
        <translation>把这一步换成当前场景，文字保持不变。</translation>
    </message>
    <message>
        <source>Put this step&apos;s scene in the window. Undo brings yours back.</source>
        <translation>在窗口中显示这一步的场景。撤销可回到你的场景。</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>Move this step up.</source>
        <translation>把这一步上移。</translation>
    </message>
    <message>
        <source>Move this step down.</source>
        <translation>把这一步下移。</translation>
    </message>
    <message>
        <source>Take this step out.</source>
        <translation>删除这一步。</translation>
    </message>
    <message>
        <source>Take back the last Delete or Recapture.</source>
        <translation>撤回上一次删除或重新捕获。</translation>
    </message>
    <message>
        <source>This step now shows the present scene.</source>
        <translation>这一步已改为显示当前场景。</translation>
    </message>
    <message>
        <source>Show a step&apos;s scene</source>
        <translation>显示某一步的场景</translation>
    </message>
    <message>
        <source>The noise&apos;s standard deviation. While a prior is on show, λ moves with σ².</source>
        <translation>噪声的标准差。显示先验时，λ 随 σ² 变化。</translation>
    </message>
    <message>
        <source>MLE</source>
        <translation>MLE</translation>
    </message>
    <message>
        <source>Keep σ at its maximum-likelihood estimate: √(RSS/N) for least squares.</source>
        <translation>让 σ 保持为最大似然估计：对最小二乘即 √(RSS/N)。</translation>
    </message>
    <message>
        <source>Remove the penalty</source>
        <translation>去掉惩罚</translation>
    </message>
    <message>
        <source>Bands are valid for least squares only.</source>
        <translation>区间带只对最小二乘有效。</translation>
    </message>
    <message>
        <source>Where the mean of y, and one new y, should lie at each x, if the model is right and the noise is Gaussian and even.</source>
        <translation>若模型正确且噪声为等方差的高斯噪声，每个 x 处 y 的均值和一个新的 y 应落在哪里。</translation>
    </message>
    <message>
        <source>Confidence and prediction bands</source>
        <translation>置信带与预测带</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>置信水平</translation>
    </message>
    <message>
        <source>How often a band should cover its target, over repeated samples.</source>
        <translation>反复抽样时，区间带应有多大比例覆盖其目标。</translation>
    </message>
    <message>
        <source>No bands: they need a single predictor.</source>
        <translation>不画区间带：它要求只有一个自变量。</translation>
    </message>
    <message>
        <source>{}% prediction</source>
        <translation>{}% 预测带</translation>
    </message>
    <message>
        <source>{}% confidence</source>
        <translation>{}% 置信带</translation>
    </message>
    <message>
        <source>Stand the noise&apos;s density on the curve at each point.</source>
        <translation>在每个点处，把噪声的密度曲线立在拟合曲线上。</translation>
    </message>
    <message>
        <source>Draw a bell at each of up to 100 points, even where they overlap.</source>
        <translation>在每个点（最多 100 个）处都画钟形曲线，即使相互重叠。</translation>
    </message>
    <message>
        <source>Bells</source>
        <translation>钟形曲线</translation>
    </message>
    <message>
        <source>Every bell</source>
        <translation>全部钟形</translation>
    </message>
    <message>
        <source>density {}</source>
        <translation>密度 {}</translation>
    </message>
    <message>
        <source>An exact fit leaves no noise to measure, so these bells assume σ = {}.</source>
        <translation>精确拟合没有留下可测的噪声，所以这些钟形曲线假定 σ = {}。</translation>
    </message>
    <message>
        <source>Some points&apos; bells. The likelihood multiplies every point&apos;s density.</source>
        <translation>这是部分点的钟形曲线。似然是所有点的密度之积。</translation>
    </message>
    <message>
        <source>Each bar is a point&apos;s density under its bell. Their product is the likelihood.</source>
        <translation>每根横条是一个点在其钟形曲线下的密度。它们的乘积就是似然。</translation>
    </message>
    <message>
        <source>best and 1 SE</source>
        <translation>最佳（兼 1 倍标准误）</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>1 SE</source>
        <translation>1 倍标准误</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>shadow of your fit</source>
        <translation>你的拟合的影子</translation>
    </message>
    <message>
        <source>Your fit is off this slice. Drag its shadow to bring it on.</source>
        <translation>你的拟合不在这个切片上。拖动它的影子，把它带过来。</translation>
    </message>
    <message>
        <source>yours: RSS {}</source>
        <translation>你的：RSS {}</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Click anywhere, or drag the start, to choose where descent begins.</source>
        <translation>单击任意位置或拖动起点，选择从哪里开始下降。</translation>
    </message>
    <message>
        <source>All {count} weights move, so the trail is only a shadow on this slice.</source>
        <translation>{count} 个权重都在变，所以轨迹只是落在这个切片上的影子。</translation>
    </message>
    <message>
        <source>The gradient crosses the contour squarely. Each step goes against it.</source>
        <translation>梯度与等高线垂直。每一步都逆着梯度走。</translation>
    </message>
    <message>
        <source>Residual squares</source>
        <translation>残差正方形</translation>
    </message>
    <message>
        <source>Drag ŷ about the span: anywhere but the foot, e is longer.</source>
        <translation>在张成的空间里拖动 ŷ：只要离开垂足，e 就变长。</translation>
    </message>
    <message>
        <source>Held-out fold</source>
        <translation>留出的折</translation>
    </message>
    <message>
        <source>Hold out the next fold. After the last, none is held out.</source>
        <translation>留出下一折。最后一折之后不再留出。</translation>
    </message>
    <message>
        <source>Next fold</source>
        <translation>下一折</translation>
    </message>
    <message>
        <source>Fitting without one fold</source>
        <translation>正在留出一折拟合</translation>
    </message>
    <message>
        <source>without fold {:,}</source>
        <translation>不含第 {:,} 折</translation>
    </message>
    <message>
        <source>Fold {fold:,} of {count:,}: error {error} on its points, {training} on the others.</source>
        <translation>第 {fold:,} 折（共 {count:,} 折）：该折的误差为 {error}，其余点为 {training}。</translation>
    </message>
    <message>
        <source>{} h of sun</source>
        <translation>日照 {} 小时</translation>
    </message>
    <message>
        <source>Sunnier days are larger. Each short line is the fit at one level of sun.</source>
        <translation>日照越多，点越大。每条短线是同一日照水平下的拟合。</translation>
    </message>
    <message>
        <source>no penalty, without this point</source>
        <translation>无惩罚，不含此点</translation>
    </message>
    <message>
        <source>without this point</source>
        <translation>不含此点</translation>
    </message>
    <message>
        <source>{}, not to scale</source>
        <translation>{}（未按比例）</translation>
    </message>
    <message>
        <source>Click a point, then click here to move it to this set.</source>
        <translation>先单击一个点，再单击这里，把它移到这个集合。</translation>
    </message>
    <message>
        <source>Refitting on fresh noise</source>
        <translation>正在用新噪声重新拟合</translation>
    </message>
    <message>
        <source>Fit the same model to fresh noise many times, and draw each fit and the mean.</source>
        <translation>一次次换上新的噪声拟合同一个模型，画出每次的拟合及其均值。</translation>
    </message>
    <message>
        <source>Refits</source>
        <translation>重复拟合</translation>
    </message>
    <message>
        <source>mean of refits</source>
        <translation>各次拟合的均值</translation>
    </message>
    <message>
        <source>{} refits on fresh noise. Their spread is variance; their mean&apos;s miss is bias.</source>
        <translation>换新噪声拟合 {} 次。分散程度是方差，均值的偏离是偏差。</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>Draw curves from the Gaussian prior.</source>
        <translation>从高斯先验中抽取曲线。</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>后验</translation>
    </message>
    <message>
        <source>Draw curves from the posterior.</source>
        <translation>从后验中抽取曲线。</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>色带</translation>
    </message>
    <message>
        <source>Shade where a new y falls with probability 95%.</source>
        <translation>标出新的 y 以 95% 的概率落入的范围。</translation>
    </message>
    <message>
        <source>Draw other curves from the same prior and posterior.</source>
        <translation>从同样的先验和后验中另抽一些曲线。</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>重新抽取</translation>
    </message>
    <message>
        <source>from the prior</source>
        <translation>来自先验</translation>
    </message>
    <message>
        <source>95% of new y</source>
        <translation>95% 的新 y</translation>
    </message>
    <message>
        <source>Only this posterior&apos;s peak is exact. Choose ridge to see sampled curves.</source>
        <translation>这个后验只有峰顶是精确的。选择岭回归可查看抽样曲线。</translation>
    </message>
    <message>
        <source>These points leave weights free, so a flat prior gives no posterior.</source>
        <translation>这些点不能确定全部权重，所以平坦先验给不出后验。</translation>
    </message>
    <message>
        <source>The curves about the fit are draws from the posterior; the fit is its mean.</source>
        <translation>拟合周围的曲线抽自后验；拟合是后验的均值。</translation>
    </message>
    <message>
        <source>Each simulated person on the first two principal components, marked by population.</source>
        <translation>每个模拟个体在前两个主成分上的位置，按群体标记。</translation>
    </message>
    <message>
        <source>first component</source>
        <translation>第一主成分</translation>
    </message>
    <message>
        <source>second component</source>
        <translation>第二主成分</translation>
    </message>
    <message>
        <source>Simulated people of one population: the components find only noise.</source>
        <translation>模拟的人都来自同一群体：主成分找到的只是噪声。</translation>
    </message>
    <message>
        <source>Simulated: by genes alone, {count} of {people} land nearest their own population.</source>
        <translation>模拟：仅凭基因，{people} 人中 {count} 人离本群体最近。</translation>
    </message>
    <message>
        <source>The weighted basis functions and their sum. Drag the upright line to add them at any x.</source>
        <translation>加权后的基函数及其和。拖动竖线，可在任意 x 处把它们相加。</translation>
    </message>
    <message>
        <source>Multiply each function by its weight, or show the functions as they are.</source>
        <translation>把每个函数乘以它的权重，或按原样显示。</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>加权</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Build the curve one function at a time: how many are in the sum.</source>
        <translation>逐个加入函数来构成曲线：和中包含多少个函数。</translation>
    </message>
    <message>
        <source>Several predictors are one column each: there is no basis to draw.</source>
        <translation>多个自变量各占一列，没有基函数可画。</translation>
    </message>
    <message>
        <source>value of the function</source>
        <translation>函数值</translation>
    </message>
    <message>
        <source>The first {shown} of {count} functions, before they are weighted.</source>
        <translation>{count} 个函数中的前 {shown} 个，尚未加权。</translation>
    </message>
    <message>
        <source>Each function is a column. The fit only chooses how much of each.</source>
        <translation>每个函数是一列。拟合只决定每个用多少。</translation>
    </message>
    <message>
        <source>At degree 0 there are no basis functions. Raise the degree.</source>
        <translation>次数为 0 时没有基函数。请调高次数。</translation>
    </message>
    <message>
        <source>sum = fit</source>
        <translation>总和 = 拟合</translation>
    </message>
    <message>
        <source>sum so far</source>
        <translation>目前的和</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常数</translation>
    </message>
    <message>
        <source>all the others</source>
        <translation>其余各项</translation>
    </message>
    <message>
        <source>sum: {}</source>
        <translation>总和：{}</translation>
    </message>
    <message>
        <source>No function has any weight, so the curve is only a constant.</source>
        <translation>所有函数的权重都为 0，所以曲线只是一个常数。</translation>
    </message>
    <message>
        <source>The sum with the first {added} of {count} functions. The whole fit is pale.</source>
        <translation>{count} 个函数中前 {added} 个的和。浅色的是完整的拟合。</translation>
    </message>
    <message>
        <source>Terms as large as {size} cancel to give the curve. A penalty would tame them.</source>
        <translation>大到 {size} 的各项相互抵消才得到曲线。惩罚可以管住它们。</translation>
    </message>
    <message>
        <source>{kept} of {count} functions have weight. At every x they add up to the fit.</source>
        <translation>{count} 个函数中 {kept} 个有权重。在每个 x 处，它们加起来就是拟合。</translation>
    </message>
    <message>
        <source>At every x the weighted functions add up to the fit.</source>
        <translation>在每个 x 处，加权后的函数加起来就是拟合。</translation>
    </message>
    <message>
        <source>Refitting at each λ</source>
        <translation>正在对每个 λ 重复拟合</translation>
    </message>
    <message>
        <source>Expected error as the sum of bias², variance and noise. Click or drag to set the model.</source>
        <translation>期望误差是偏差²、方差与噪声之和。单击或拖动可设置模型。</translation>
    </message>
    <message>
        <source>Replace the data with a noisy sine. Undo brings yours back.</source>
        <translation>把数据换成带噪声的正弦。撤销可找回你的数据。</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>设置示例</translation>
    </message>
    <message>
        <source>squared error at a new point</source>
        <translation>新点上的平方误差</translation>
    </message>
    <message>
        <source>Use a noisy sine</source>
        <translation>改用带噪声的正弦</translation>
    </message>
    <message>
        <source>noise σ²</source>
        <translation>噪声 σ²</translation>
    </message>
    <message>
        <source>bias²</source>
        <translation>偏差²</translation>
    </message>
    <message>
        <source>variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>expected error</source>
        <translation>期望误差</translation>
    </message>
    <message>
        <source>best: {}</source>
        <translation>最佳：{}</translation>
    </message>
    <message>
        <source>Refitting at each degree</source>
        <translation>正在对每个次数重复拟合</translation>
    </message>
    <message>
        <source>Expected error {total} = bias² {bias} + variance {variance} + noise {noise}.</source>
        <translation>期望误差 {total} = 偏差² {bias} + 方差 {variance} + 噪声 {noise}。</translation>
    </message>
    <message>
        <source>The model is off this axis. Drag the upright line to trade variance for bias.</source>
        <translation>模型不在这条轴上。拖动竖线，在方差与偏差之间权衡。</translation>
    </message>
    <message>
        <source>Here bias² and variance are alike in size.</source>
        <translation>这里偏差²与方差大小相当。</translation>
    </message>
    <message>
        <source>Here bias² outweighs variance: even the mean of the refits misses the truth.</source>
        <translation>这里偏差²大于方差：连各次拟合的均值都偏离了真实函数。</translation>
    </message>
    <message>
        <source>Here variance outweighs bias²: each refit follows its own noise.</source>
        <translation>这里方差大于偏差²：每次拟合都跟着自己的噪声跑。</translation>
    </message>
    <message>
        <source>What causes what. Drag the square to hand out ice cream, and see whether sunburn follows.</source>
        <translation>什么导致了什么。拖动方块来发放冰淇淋，看晒伤是否随之变化。</translation>
    </message>
    <message>
        <source>Load ice cream and sunburn</source>
        <translation>载入冰淇淋与晒伤</translation>
    </message>
    <message>
        <source>Replace the data with simulated days at a beach. Undo brings yours back.</source>
        <translation>把数据换成模拟的海滩数据。撤销可找回你的数据。</translation>
    </message>
    <message>
        <source>Reveal the cause</source>
        <translation>揭示原因</translation>
    </message>
    <message>
        <source>Show what drives both ice cream and sunburn.</source>
        <translation>显示是什么同时影响着冰淇淋和晒伤。</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>发放量</translation>
    </message>
    <message>
        <source>Give every day this many hundred more ice creams, whatever the weather.</source>
        <translation>不管天气如何，每天多发这么多冰淇淋（以百个计）。</translation>
    </message>
    <message>
        <source>slope, with its 95% interval</source>
        <translation>斜率及其 95% 置信区间</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>冰淇淋</translation>
    </message>
    <message>
        <source>sunburn</source>
        <translation>晒伤</translation>
    </message>
    <message>
        <source>sunshine</source>
        <translation>日照</translation>
    </message>
    <message>
        <source>effect {}</source>
        <translation>效应 {}</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>无效应</translation>
    </message>
    <message>
        <source>a cause?</source>
        <translation>是原因吗？</translation>
    </message>
    <message>
        <source>lottery</source>
        <translation>抽签</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>predicted {predicted}</source>
        <translation>预测 {predicted}</translation>
    </message>
    <message>
        <source>actual {actual}</source>
        <translation>实际 {actual}</translation>
    </message>
    <message>
        <source>Ice cream {extra}: the fit predicts sunburn {predicted}; it changes by {actual}.</source>
        <translation>冰淇淋 {extra}：拟合预测晒伤 {predicted}；实际变化 {actual}。</translation>
    </message>
    <message>
        <source>drag ■ to hand out more</source>
        <translation>拖动 ■ 多发一些</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>as observed: {}</source>
        <translation>观察到的：{}</translation>
    </message>
    <message>
        <source>adjusted: {}</source>
        <translation>校正后：{}</translation>
    </message>
    <message>
        <source>by experiment: {}</source>
        <translation>实验所得：{}</translation>
    </message>
    <message>
        <source>true effect</source>
        <translation>真实效应</translation>
    </message>
    <message>
        <source>There are too few days to compare the slopes.</source>
        <translation>天数太少，无法比较斜率。</translation>
    </message>
    <message>
        <source>A lottery cuts ice cream off from any hidden cause: slope {now}, not {was}.</source>
        <translation>抽签切断了冰淇淋与一切隐藏原因的联系：斜率是 {now}，而非 {was}。</translation>
    </message>
    <message>
        <source>Each hundred ice creams goes with {} cases of sunburn. Is that a cause?</source>
        <translation>每一百个冰淇淋伴随着 {} 例晒伤。这是因果关系吗？</translation>
    </message>
    <message>
        <source>Among equally sunny days the slope flips, from {was} to {now}.</source>
        <translation>在日照相同的日子里，斜率反转了：从 {was} 变为 {now}。</translation>
    </message>
    <message>
        <source>Among equally sunny days the slope is {now}. Over all days it is {was}.</source>
        <translation>在日照相同的日子里，斜率是 {now}；在所有日子里则是 {was}。</translation>
    </message>
    <message>
        <source>The loss at each step of gradient descent. Drag the dot to any step.</source>
        <translation>梯度下降每一步的损失。可把圆点拖到任意一步。</translation>
    </message>
    <message>
        <source>The size of a step, as a share of the largest that is stable. Try it above 1.</source>
        <translation>步长占最大稳定步长的比例。试试大于 1 的值。</translation>
    </message>
    <message>
        <source>Take one step against the gradient.</source>
        <translation>逆着梯度走一步。</translation>
    </message>
    <message>
        <source>Keep stepping, ever faster, until descent arrives or diverges.</source>
        <translation>越来越快地走下去，直到收敛或发散。</translation>
    </message>
    <message>
        <source>Go back to the start.</source>
        <translation>回到起点。</translation>
    </message>
    <message>
        <source>From zero</source>
        <translation>从零开始</translation>
    </message>
    <message>
        <source>Start with every weight at zero. Click the contours to start elsewhere.</source>
        <translation>从所有权重都为零处开始。单击等高线图可另选起点。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>loss above the best</source>
        <translation>高出最小损失的量</translation>
    </message>
    <message>
        <source>Press Step or Play</source>
        <translation>请按“单步”或“播放”</translation>
    </message>
    <message>
        <source>Descent finds the best weights by small steps downhill.</source>
        <translation>梯度下降沿着下坡小步前进，找到最优权重。</translation>
    </message>
    <message>
        <source>step {steps:,} · η = {size} · ‖gradient‖ = {gradient}</source>
        <translation>第 {steps:,} 步 · η = {size} · ‖梯度‖ = {gradient}</translation>
    </message>
    <message>
        <source>It diverged, and was stopped at step {steps:,}. Set the rate below 1.</source>
        <translation>发散了，已在第 {steps:,} 步停止。请把学习率调到 1 以下。</translation>
    </message>
    <message>
        <source>Proximal steps stop here, at {steps:,}. Solve goes the rest of the way.</source>
        <translation>近端梯度法到第 {steps:,} 步为止。按“求解”走完余下的路。</translation>
    </message>
    <message>
        <source>Above a rate of 1, a step can overshoot by more than it gains.</source>
        <translation>学习率大于 1 时，一步可能冲过头，得不偿失。</translation>
    </message>
    <message>
        <source>A rate of 1 is the edge: a step can overshoot by just as much as it gains.</source>
        <translation>学习率 1 是分界：一步冲过头的损失可能恰好抵消收益。</translation>
    </message>
    <message>
        <source>At a rate of 0 the steps have no length.</source>
        <translation>学习率为 0 时，步长为零。</translation>
    </message>
    <message>
        <source>Each step goes downhill, then shrinks w: {zeros} of {count} are exactly 0.</source>
        <translation>每步先下坡，再收缩 w：{count} 个权重中有 {zeros} 个恰好为 0。</translation>
    </message>
    <message>
        <source>Above a rate of 0.5, steps overshoot across the bowl, and zigzag down.</source>
        <translation>学习率大于 0.5 时，步子会越过碗底，呈之字形下降。</translation>
    </message>
    <message>
        <source>Each step is w ← w − η·gradient. The flatter the bowl, the slower it goes.</source>
        <translation>每一步是 w ← w − η·梯度。碗越平缓，走得越慢。</translation>
    </message>
    <message>
        <source>It has arrived: less than a trillionth of the first loss is left to gain.</source>
        <translation>已经到达：还能降低的损失不足最初的万亿分之一。</translation>
    </message>
    <message>
        <source>It never moved along the valley, so it has reached the fit of least norm.</source>
        <translation>它从未沿着山谷移动，所以到达了最小范数解。</translation>
    </message>
    <message>
        <source>It is on the valley&apos;s floor. From zero, it would reach the least norm.</source>
        <translation>它已在谷底。若从零开始，就会到达最小范数解。</translation>
    </message>
    <message>
        <source>Cross-validated error at every degree and λ. Click or drag to apply both at once.</source>
        <translation>每个次数和 λ 下的交叉验证误差。单击或拖动可同时应用两者。</translation>
    </message>
    <message>
        <source>The map is out of date. It is redrawn when you let go.</source>
        <translation>这张图已过时，松开鼠标后会重画。</translation>
    </message>
    <message>
        <source>Inside the outline, error is within one standard error of the best.</source>
        <translation>轮廓线以内，误差与最佳值相差不超过一倍标准误。</translation>
    </message>
    <message>
        <source>No penalty yet, so this maps ridge. Click to apply a degree and λ.</source>
        <translation>尚无惩罚，这里画的是岭回归。单击可应用次数和 λ。</translation>
    </message>
    <message>
        <source>Mapping the error</source>
        <translation>正在绘制误差图</translation>
    </message>
    <message>
        <source>Scoring the fit</source>
        <translation>正在给拟合打分</translation>
    </message>
    <message>
        <source>The error on the training points and on held-out ones. Click or drag to set the model.</source>
        <translation>训练点和留出点上的误差。单击或拖动可设置模型。</translation>
    </message>
    <message>
        <source>Keep 25% of the points for validation and 15% for the test.</source>
        <translation>留出 25% 的点作验证，15% 作测试。</translation>
    </message>
    <message>
        <source>Reveal test</source>
        <translation>显示测试误差</translation>
    </message>
    <message>
        <source>Show the test error. Choose the model first, or it is no longer a fair test.</source>
        <translation>显示测试误差。请先选定模型，否则测试就不再公正。</translation>
    </message>
    <message>
        <source>How many points are held out, and which.</source>
        <translation>留出多少个点，留出哪些点。</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>划分…</translation>
    </message>
    <message>
        <source>Holding points out needs at least 3 of them.</source>
        <translation>至少要有 3 个点才能留出。</translation>
    </message>
    <message>
        <source>Every point trains the model, so none is left to judge it fairly.</source>
        <translation>所有的点都用于训练，没有点能公正地评判模型。</translation>
    </message>
    <message>
        <source>Hold out some points</source>
        <translation>留出一些点</translation>
    </message>
    <message>
        <source>There are no test points. Raise the test share under Split.</source>
        <translation>没有测试点。请在“划分”中调高测试集比例。</translation>
    </message>
    <message>
        <source>Test error {test}, training {train}. Tune on it and it stops being a test.</source>
        <translation>测试误差 {test}，训练误差 {train}。照着它调参，它就不再是测试。</translation>
    </message>
    <message>
        <source>There are no validation points. Raise the validation share under Split.</source>
        <translation>没有验证点。请在“划分”中调高验证集比例。</translation>
    </message>
    <message>
        <source>Training {train}, validation {validation}: about as low as validation gets.</source>
        <translation>训练误差 {train}，验证误差 {validation}：验证误差已接近最低。</translation>
    </message>
    <message>
        <source>Training {train}, validation {validation}. A more flexible fit does better.</source>
        <translation>训练误差 {train}，验证误差 {validation}。更灵活的拟合会更好。</translation>
    </message>
    <message>
        <source>Training {train}, validation {validation}. A simpler fit does better.</source>
        <translation>训练误差 {train}，验证误差 {validation}。更简单的拟合会更好。</translation>
    </message>
    <message>
        <source>Validation %</source>
        <translation>验证集 %</translation>
    </message>
    <message>
        <source>The share of the points that is kept for choosing the model.</source>
        <translation>留作选择模型之用的点所占的比例。</translation>
    </message>
    <message>
        <source>Test %</source>
        <translation>测试集 %</translation>
    </message>
    <message>
        <source>The share of the points that is kept for judging the final choice.</source>
        <translation>留作评判最终选择之用的点所占的比例。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed always holds out the same points.</source>
        <translation>相同的种子总是留出相同的点。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>重新打乱</translation>
    </message>
    <message>
        <source>Hold out other points, in the same shares.</source>
        <translation>比例不变，另外留出一些点。</translation>
    </message>
    <message>
        <source>Put every point back in the training set.</source>
        <translation>把所有的点放回训练集。</translation>
    </message>
    <message>
        <source>The mean error on each fold when it is held out. Click a diamond, or drag, to apply.</source>
        <translation>每一折被留出时的平均误差。单击菱形或拖动即可应用。</translation>
    </message>
    <message>
        <source>How many parts the training points are dealt into. Each is held out in turn.</source>
        <translation>把训练点分成几份。每份轮流留出。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Any number of folds, up to the number of training points.</source>
        <translation>任意折数，最多等于训练点数。</translation>
    </message>
    <message>
        <source>Deal the points into other folds, and see how far the choice moves.</source>
        <translation>重新把点分到各折，看看选出的结果变动多大。</translation>
    </message>
    <message>
        <source>held-out error</source>
        <translation>留出误差</translation>
    </message>
    <message>
        <source>best and 1 SE: {}</source>
        <translation>最佳（兼 1 倍标准误）：{}</translation>
    </message>
    <message>
        <source>1 SE: {}</source>
        <translation>1 倍标准误：{}</translation>
    </message>
    <message>
        <source>Least error {error} at ◆; ◇ is the simplest within one standard error. Click one.</source>
        <translation>◆ 处误差最小，为 {error}；◇ 是一倍标准误内最简单的。单击可选用。</translation>
    </message>
    <message>
        <source>How many columns x is expanded into, the constant not counted. Several predictors are one column each, so they stop at 1.</source>
        <translation>x 展开成多少列，不计常数项。有多个自变量时每个只占一列，因此最高为 1。</translation>
    </message>
    <message>
        <source>enlarged {}×</source>
        <translation>放大 {} 倍</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The fold that is left out of a second fit, which has to predict it.</source>
        <translation>另做一次拟合时留出、并由它来预测的那一折。</translation>
    </message>
    <message>
        <source>Hidden until the class has guessed. Press H to show it.</source>
        <translation>等大家猜过之后再显示。按 H 键显示。</translation>
    </message>
    <message>
        <source>Only simulated data has known causes.</source>
        <translation>只有模拟数据的因果关系是已知的。</translation>
    </message>
    <message>
        <source>Dependent columns make the contours straight; the penalty picks a point.</source>
        <translation>列线性相关，等高线成了直线；由惩罚项选出一点。</translation>
    </message>
    <message>
        <source>This λ shrinks the weights, but is too small to set any to 0.</source>
        <translation>这个 λ 使权重收缩，但还不足以让任何一个变为 0。</translation>
    </message>
    <message>
        <source>The penalty keeps {kept} of {count} weights, and gives up some fit to drop the rest.</source>
        <translation>惩罚项保留 {count} 个权重中的 {kept} 个，为舍弃其余权重牺牲了一些拟合。</translation>
    </message>
    <message>
        <source>Least error {error} at ◆, and nothing simpler is within one standard error.</source>
        <translation>◆ 处误差最小，为 {error}；一倍标准误内没有更简单的模型。</translation>
    </message>
    <message>
        <source>{:,} folds</source>
        <translation>{:,} 折</translation>
    </message>
    <message>
        <source>leave one out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>Scoring one fold at each degree</source>
        <translation>正在对每个次数给一折打分</translation>
    </message>
    <message>
        <source>Scoring one fold at each λ</source>
        <translation>正在对每个 λ 给一折打分</translation>
    </message>
    <message>
        <source>fold {:,}</source>
        <translation>第 {:,} 折</translation>
    </message>
    <message>
        <source>How much each point sways least squares. Point at one to see the fit without it.</source>
        <translation>每个点对最小二乘的影响有多大。指向一个点，可查看去掉它后的拟合。</translation>
    </message>
    <message>
        <source>leverage h</source>
        <translation>杠杆值 h</translation>
    </message>
    <message>
        <source>standardised residual</source>
        <translation>标准化残差</translation>
    </message>
    <message>
        <source>Cook&apos;s D = {}</source>
        <translation>库克距离 D = {}</translation>
    </message>
    <message>
        <source>mean h</source>
        <translation>h 的均值</translation>
    </message>
    <message>
        <source>Every leverage is 1: the fit obeys each point. Cook&apos;s distance is undefined.</source>
        <translation>杠杆值都是 1：拟合服从每一个点。库克距离无定义。</translation>
    </message>
    <message>
        <source>Least squares leaves no residuals, so Cook&apos;s distance is undefined.</source>
        <translation>最小二乘没有留下残差，所以库克距离无定义。</translation>
    </message>
    <message>
        <source>Leverage {h}, standardised residual {r}, Cook&apos;s distance {d}.</source>
        <translation>杠杆值 {h}，标准化残差 {r}，库克距离 {d}。</translation>
    </message>
    <message>
        <source>These figures are for the fit with no penalty, where they are defined.</source>
        <translation>这些量只对无惩罚的拟合有定义，所以按它计算。</translation>
    </message>
    <message>
        <source>These figures are for least squares, not for your weights.</source>
        <translation>这些数值针对最小二乘，而不是你的权重。</translation>
    </message>
    <message>
        <source>At leverage 1 (hollow) the fit must pass through a point, right or wrong.</source>
        <translation>杠杆值为 1 的点（空心），无论对错，拟合都必须穿过它。</translation>
    </message>
    <message>
        <source>A point sways the fit when it has both an unusual x and a large residual.</source>
        <translation>一个点既有不寻常的 x，又有很大的残差，才会左右拟合。</translation>
    </message>
    <message>
        <source>The log-likelihood along one weight and along σ. Drag either dot.</source>
        <translation>对数似然随一个权重和随 σ 的变化。两个圆点都可拖动。</translation>
    </message>
    <message>
        <source>The weight that varies in the left plot. The others are held.</source>
        <translation>左图中变化的权重。其他权重固定。</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>沿着</translation>
    </message>
    <message>
        <source>These weights are so far out that the likelihood cannot be drawn.</source>
        <translation>这些权重偏得太远，无法画出似然。</translation>
    </message>
    <message>
        <source>log-likelihood</source>
        <translation>对数似然</translation>
    </message>
    <message>
        <source>RSS {}</source>
        <translation>RSS {}</translation>
    </message>
    <message>
        <source>MLE {}</source>
        <translation>MLE {}</translation>
    </message>
    <message>
        <source>Least squares has RSS 0, so σ has no MLE: the smaller σ, the likelier.</source>
        <translation>最小二乘的 RSS 为 0，所以 σ 没有 MLE：σ 越小，似然越大。</translation>
    </message>
    <message>
        <source>With no weights to choose, only σ changes the likelihood.</source>
        <translation>没有权重可选，只有 σ 能改变似然。</translation>
    </message>
    <message>
        <source>This column does not vary, so its weight changes neither loss nor likelihood.</source>
        <translation>这一列没有变化，它的权重既不改变损失，也不改变似然。</translation>
    </message>
    <message>
        <source>Whatever σ, the log-likelihood peaks exactly where the RSS is least.</source>
        <translation>无论 σ 是多少，对数似然都恰在 RSS 最小处达到峰值。</translation>
    </message>
    <message>
        <source>Whatever σ, the peak is where the RSS is least. The pale curve is least squares.</source>
        <translation>无论 σ 是多少，峰顶都在 RSS 最小处。浅色曲线是最小二乘。</translation>
    </message>
    <message>
        <source>Naive: one regression each. False hits: {false}</source>
        <translation>朴素扫描：逐个回归。假阳性：{false}</translation>
    </message>
    <message>
        <source>Mixed model. False hits: {false}</source>
        <translation>混合模型。假阳性：{false}</translation>
    </message>
    <message>
        <source>The p-value of each simulated marker, without and with the mixed model. Diamonds are the markers that really move the trait.</source>
        <translation>不用和使用混合模型时，每个模拟标记的 p 值。菱形是真正影响性状的标记。</translation>
    </message>
    <message>
        <source>simulated marker</source>
        <translation>模拟的标记</translation>
    </message>
    <message>
        <source>Simulated. Of {causal} causal markers ◆, naive finds {naive} and mixed {mixed}.</source>
        <translation>模拟：{causal} 个因果标记 ◆ 中，朴素扫描找到 {naive} 个，混合模型找到 {mixed} 个。</translation>
    </message>
    <message>
        <source>Simulated, with no causal marker: every hit is false.</source>
        <translation>模拟：没有因果标记，所有显著结果都是假阳性。</translation>
    </message>
    <message>
        <source>p = 0.05/M</source>
        <translation>p = 0.05/M</translation>
    </message>
    <message>
        <source>causal</source>
        <translation>因果标记</translation>
    </message>
    <message>
        <source>The design matrix and the equations that the fit solves. Hover over a row or a column.</source>
        <translation>设计矩阵，以及拟合所解的方程组。可把鼠标移到某一行或某一列上。</translation>
    </message>
    <message>
        <source>{} of {:,} rows</source>
        <translation>显示 {} 行，共 {:,} 行</translation>
    </message>
    <message>
        <source>● positive</source>
        <translation>● 正</translation>
    </message>
    <message>
        <source>● negative</source>
        <translation>● 负</translation>
    </message>
    <message>
        <source>{name} = {value}. Its entry on the diagonal is {square}, and in Xᵀy {moment}.</source>
        <translation>{name} = {value}。它在对角线上的元素是 {square}，在 Xᵀy 中是 {moment}。</translation>
    </message>
    <message>
        <source>This point has {entry} in the column {label}, whose weight is {name} = {value}.</source>
        <translation>这个点在 {label} 列的值是 {entry}，该列的权重是 {name} = {value}。</translation>
    </message>
    <message>
        <source>These are the weights that solve the equations, not the ones on the curve.</source>
        <translation>这些是方程组的解，而不是曲线当前的权重。</translation>
    </message>
    <message>
        <source>s is the sign of each weight, or whatever within ±1 holds that weight at 0.</source>
        <translation>s 是各权重的符号；权重为 0 时，s 是 ±1 之间使它停在 0 的值。</translation>
    </message>
    <message>
        <source>Ridge adds λ along the diagonal (framed). I₀ is I with a 0 for b.</source>
        <translation>岭回归在对角线（框内）上加 λ。I₀ 是把 I 中对应 b 的元素改为 0。</translation>
    </message>
    <message>
        <source>Ridge adds λ along the diagonal (framed), so there is always one solution.</source>
        <translation>岭回归在对角线（框内）上加 λ，所以总有唯一解。</translation>
    </message>
    <message>
        <source>XᵀX is singular, so the equations have many solutions. This is one.</source>
        <translation>XᵀX 是奇异的，所以方程组有许多解。这是其中之一。</translation>
    </message>
    <message>
        <source>X has a row for each point. Least squares solves one equation for each column.</source>
        <translation>每个点是 X 的一行。最小二乘对每一列解一个方程。</translation>
    </message>
    <message>
        <source>Weights at exactly 0: {zeros} of {count}. At a knot ◆ one enters or leaves.</source>
        <translation>{count} 个权重中有 {zeros} 个恰为 0。每个节点 ◆ 处有一个进入或退出。</translation>
    </message>
    <message>
        <source>Weights at exactly 0: {zeros} of {count}. The L2 part rounds off the paths.</source>
        <translation>{count} 个权重中有 {zeros} 个恰为 0；L2 部分使路径变圆滑。</translation>
    </message>
    <message>
        <source>prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>× likelihood</source>
        <translation>× 似然</translation>
    </message>
    <message>
        <source>∝ posterior</source>
        <translation>∝ 后验</translation>
    </message>
    <message>
        <source>Bayes&apos; rule on two weights. Drag a contour of the prior to change its width, or one of the likelihood to change σ.</source>
        <translation>两个权重上的贝叶斯公式。拖动先验的等高线可改变其宽度，拖动似然的等高线可改变 σ。</translation>
    </message>
    <message>
        <source>Frame the posterior alone, leaving out the origin if it is far away.</source>
        <translation>只显示后验附近；原点若离得远就不显示。</translation>
    </message>
    <message>
        <source>Close up</source>
        <translation>特写</translation>
    </message>
    <message>
        <source>σ and λ are too far apart in size for these densities to be drawn.</source>
        <translation>σ 与 λ 的大小相差太悬殊，无法画出这些密度。</translation>
    </message>
    <message>
        <source>share of peak</source>
        <translation>占峰值的比例</translation>
    </message>
    <message>
        <source>{}, zoomed out</source>
        <translation>{}（已缩小）</translation>
    </message>
    <message>
        <source>slice maximum</source>
        <translation>切片最高点</translation>
    </message>
    <message>
        <source>MAP</source>
        <translation>MAP</translation>
    </message>
    <message>
        <source>With no points the likelihood is flat, so the posterior is the prior.</source>
        <translation>没有点时似然是平坦的，所以后验就是先验。</translation>
    </message>
    <message>
        <source>Least squares fits exactly, so σ has no MLE. This σ is assumed: set your own.</source>
        <translation>最小二乘精确拟合，σ 没有 MLE。这个 σ 是假定的，请自行设置。</translation>
    </message>
    <message>
        <source>Many weights are equally probable here, so the posterior has no one peak.</source>
        <translation>这里许多权重的概率相同，所以后验没有唯一的峰顶。</translation>
    </message>
    <message>
        <source>A flat prior leaves the likelihood as it is, so the MAP is least squares.</source>
        <translation>平坦先验不改变似然，所以 MAP 就是最小二乘解。</translation>
    </message>
    <message>
        <source>The intercept b has a flat prior, so only the weight is pulled towards 0.</source>
        <translation>截距 b 的先验是平坦的，所以只有权重被拉向 0。</translation>
    </message>
    <message>
        <source>The peak sits on the prior&apos;s crease, at exactly 0. Other weights are held.</source>
        <translation>峰顶落在先验的折痕上，恰好为 0。其他权重固定。</translation>
    </message>
    <message>
        <source>The posterior peaks on the prior&apos;s crease, so a weight is exactly 0.</source>
        <translation>后验的峰顶落在先验的折痕上，所以有一个权重恰好为 0。</translation>
    </message>
    <message>
        <source>The prior pulls the peak towards 0, to the penalised fit. Other weights are held.</source>
        <translation>先验把峰顶拉向 0，到达带惩罚的拟合。其他权重固定。</translation>
    </message>
    <message>
        <source>The prior pulls the peak from the MLE towards 0. That peak is the penalised fit.</source>
        <translation>先验把峰顶从 MLE 拉向 0。这个峰顶就是带惩罚的拟合。</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>The prior on each weight. Drag a handle to change its width, or click the other shape.</source>
        <translation>每个权重的先验。拖动控制柄可改变宽度，也可单击另一种形状。</translation>
    </message>
    <message>
        <source>τ of the Gaussian or s of the Laplace prior. σ stays, and λ moves.</source>
        <translation>高斯先验的 τ 或拉普拉斯先验的 s。σ 不变，λ 随之变化。</translation>
    </message>
    <message>
        <source>Plot how far the log-density falls from its peak: the penalty over 2σ².</source>
        <translation>画出对数密度比峰值低多少，即惩罚除以 2σ²。</translation>
    </message>
    <message>
        <source>As a penalty</source>
        <translation>画成惩罚</translation>
    </message>
    <message>
        <source>Degree 0 has no weights, so there is nothing to put a prior on.</source>
        <translation>次数为 0 时没有权重，也就无从设置先验。</translation>
    </message>
    <message>
        <source>−log(density / peak)</source>
        <translation>−log(密度 / 峰值)</translation>
    </message>
    <message>
        <source>density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>← {} more</source>
        <translation>← 还有 {} 个</translation>
    </message>
    <message>
        <source>{} more →</source>
        <translation>还有 {} 个 →</translation>
    </message>
    <message>
        <source>With no penalty the prior is flat. Click a shape to believe in small weights.</source>
        <translation>没有惩罚时先验是平坦的。单击一种形状，表示相信权重不大。</translation>
    </message>
    <message>
        <source>The Gaussian prior is ridge, λ = σ²/τ² = {lam}. Dots are the weights.</source>
        <translation>高斯先验就是岭回归，λ = σ²/τ² = {lam}。圆点是各个权重。</translation>
    </message>
    <message>
        <source>The Laplace prior is the lasso, λ = 2σ²/s = {lam}. Its sharp peak makes zeros.</source>
        <translation>拉普拉斯先验就是 Lasso，λ = 2σ²/s = {lam}。它的尖峰产生零。</translation>
    </message>
    <message>
        <source>The product of both priors is the elastic net: λ = σ²/τ² + 2σ²/s = {lam}.</source>
        <translation>两种先验的乘积就是弹性网：λ = σ²/τ² + 2σ²/s = {lam}。</translation>
    </message>
    <message>
        <source>Gaussian, τ = {}</source>
        <translation>高斯，τ = {}</translation>
    </message>
    <message>
        <source>Laplace, s = {}</source>
        <translation>拉普拉斯，s = {}</translation>
    </message>
    <message>
        <source>their product</source>
        <translation>两者的乘积</translation>
    </message>
    <message>
        <source>Xᵀe, with x standardised</source>
        <translation>Xᵀe（x 已标准化）</translation>
    </message>
    <message>
        <source>ŷ stays in the span. The penalty keeps the best one off the foot.</source>
        <translation>ŷ 始终在张成的空间内。有惩罚项时，最优的 ŷ 不在垂足。</translation>
    </message>
    <message>
        <source>A, B and C get a fit of their own{}; λ pulls its ŷ off the foot.</source>
        <translation>A、B、C 单独拟合{}；λ 把它的 ŷ 拉离了垂足。</translation>
    </message>
    <message>
        <source>A, B and C get a fit of their own{}: its e is square to the span.</source>
        <translation>A、B、C 单独拟合{}：它的 e 垂直于张成的空间。</translation>
    </message>
    <message>
        <source> on {} alone</source>
        <translation>（只用 {}）</translation>
    </message>
    <message>
        <source> (dotted)</source>
        <translation>（点线）</translation>
    </message>
    <message>
        <source>naive: inflation {}</source>
        <translation>朴素：膨胀因子 {}</translation>
    </message>
    <message>
        <source>mixed: inflation {}</source>
        <translation>混合模型：膨胀因子 {}</translation>
    </message>
    <message>
        <source>Sorted p-values of the simulated study against chance. Honest ones follow the diagonal.</source>
        <translation>模拟研究中排序后的 p 值，与纯属偶然时对比。可信的 p 值沿对角线排列。</translation>
    </message>
    <message>
        <source>−log₁₀ p by chance</source>
        <translation>期望的 −log₁₀ p</translation>
    </message>
    <message>
        <source>−log₁₀ p observed</source>
        <translation>观测的 −log₁₀ p</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>纯属偶然</translation>
    </message>
    <message>
        <source>Simulated: with little confounding, even the naive test stays near chance.</source>
        <translation>模拟：混杂很弱，朴素检验也接近偶然水平。</translation>
    </message>
    <message>
        <source>Simulated: ancestry inflates the naive test; the mixed model stays near chance.</source>
        <translation>模拟：祖源使朴素检验膨胀，混合模型则不然。</translation>
    </message>
    <message>
        <source>Simulated: ancestry inflates the naive test, and here the mixed model too.</source>
        <translation>模拟：祖源使朴素检验和混合模型都膨胀了。</translation>
    </message>
    <message>
        <source>The relatedness matrix K of simulated people, sorted by population.</source>
        <translation>模拟个体的亲缘关系矩阵 K，按群体排序。</translation>
    </message>
    <message>
        <source>alike</source>
        <translation>相像</translation>
    </message>
    <message>
        <source>unlike</source>
        <translation>不像</translation>
    </message>
    <message>
        <source>Simulated people of one population: only chance makes two alike.</source>
        <translation>模拟的人都来自同一群体：两人相像纯属偶然。</translation>
    </message>
    <message>
        <source>Simulated: relatedness is about {within} within populations, {between} between.</source>
        <translation>模拟：群体内约 {within}，群体间约 {between}。</translation>
    </message>
    <message>
        <source>Each residual against its fitted value. Drag a point to change its y.</source>
        <translation>每个残差对应它的拟合值。拖动一个点可改变它的 y。</translation>
    </message>
    <message>
        <source>Draw a running mean of the residuals, to bring out a bend.</source>
        <translation>画出残差的滑动平均，以显出弯曲。</translation>
    </message>
    <message>
        <source>Running mean</source>
        <translation>滑动平均</translation>
    </message>
    <message>
        <source>running mean</source>
        <translation>滑动平均</translation>
    </message>
    <message>
        <source>The fit passes through every point, so every residual is 0.</source>
        <translation>拟合穿过每一个点，所以残差都是 0。</translation>
    </message>
    <message>
        <source>These are the residuals of your weights. A tilt or an offset can be mended.</source>
        <translation>这是你的权重的残差。若有倾斜或偏移，就还能改进。</translation>
    </message>
    <message>
        <source>Every point has the same fitted value, so the residuals form one column.</source>
        <translation>所有点的拟合值都相同，所以残差排成一竖列。</translation>
    </message>
    <message>
        <source>A penalty shrinks the fit, which tilts the residuals. Look for other shapes.</source>
        <translation>惩罚使拟合收缩，残差因而倾斜。请留意别的形状。</translation>
    </message>
    <message>
        <source>A good model leaves no shape. A bend is a missing term; a funnel, uneven noise.</source>
        <translation>好模型的残差没有形状。弯曲说明缺项，漏斗形说明异方差。</translation>
    </message>
    <message>
        <source>Finding singular values</source>
        <translation>正在计算奇异值</translation>
    </message>
    <message>
        <source>How far the columns reach in each independent direction. Drag the level line to set λ.</source>
        <translation>各列在每个独立方向上伸展多远。拖动水平线可设置 λ。</translation>
    </message>
    <message>
        <source>Legendre polynomials have nearly orthogonal columns, which keep their rank.</source>
        <translation>勒让德多项式的各列近乎正交，不会丢失秩。</translation>
    </message>
    <message>
        <source>Use Legendre</source>
        <translation>改用勒让德</translation>
    </message>
    <message>
        <source>direction, strongest first</source>
        <translation>方向（由强到弱）</translation>
    </message>
    <message>
        <source>singular value of Z</source>
        <translation>Z 的奇异值</translation>
    </message>
    <message>
        <source>At degree 0 Z has no columns, so it has no singular values.</source>
        <translation>次数为 0 时 Z 没有列，也就没有奇异值。</translation>
    </message>
    <message>
        <source>rank {} of {}, counting b</source>
        <translation>秩 {} / {}（含 b）</translation>
    </message>
    <message>
        <source>rank {} of {}</source>
        <translation>秩 {} / {}</translation>
    </message>
    <message>
        <source>condition number {}, or {} with λ</source>
        <translation>条件数 {}，加 λ 后为 {}</translation>
    </message>
    <message>
        <source>condition {} → {}</source>
        <translation>条件数 {} → {}</translation>
    </message>
    <message>
        <source>condition number {}</source>
        <translation>条件数 {}</translation>
    </message>
    <message>
        <source>Numerically dependent: rounding alone has lost rank. Try Legendre.</source>
        <translation>数值上线性相关：仅舍入误差就使秩降低了。试试勒让德基。</translation>
    </message>
    <message>
        <source>Numerically dependent: rounding alone has lost rank. Lower the degree.</source>
        <translation>数值上线性相关：仅舍入误差就使秩降低了。请降低次数。</translation>
    </message>
    <message>
        <source>The lasso lifts no singular value: it drops columns. Ridge would lift them.</source>
        <translation>Lasso 不抬高奇异值，而是去掉一些列。岭回归才会抬高它们。</translation>
    </message>
    <message>
        <source>λ lifts even a singular value of 0, so the answer is unique again.</source>
        <translation>连为 0 的奇异值也被 λ 抬高，所以解又唯一了。</translation>
    </message>
    <message>
        <source>λ lifts the weak directions, which amplify noise, and spares the strong.</source>
        <translation>弱方向会放大噪声；λ 把它们抬高，而几乎不动强方向。</translation>
    </message>
    <message>
        <source>Each × is a direction that the data says nothing about. Drag the line up.</source>
        <translation>每个 × 是一个数据无法确定的方向。把线向上拖。</translation>
    </message>
    <message>
        <source>Noise in y reaches the weights divided by d. Drag the line up to add ridge.</source>
        <translation>y 的噪声除以 d 后进入权重。把线向上拖，加上岭惩罚。</translation>
    </message>
    <message>
        <source>Weights that predict alike. Drag the diamond along the valley.</source>
        <translation>预测相同的各组权重。沿着山谷拖动菱形。</translation>
    </message>
    <message>
        <source>Add a little noise to x, keep the weights, and see how far ŷ moves.</source>
        <translation>给 x 加一点噪声，权重不变，看 ŷ 变动多少。</translation>
    </message>
    <message>
        <source>Jiggle x</source>
        <translation>扰动 x</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>Draw other noise for x.</source>
        <translation>为 x 另抽一组噪声。</translation>
    </message>
    <message>
        <source>Show a valley</source>
        <translation>显示山谷</translation>
    </message>
    <message>
        <source>Open two predictors of which the second is exactly twice the first.</source>
        <translation>打开两个自变量，其中第二个恰好是第一个的两倍。</translation>
    </message>
    <message>
        <source>Exact fit</source>
        <translation>精确拟合</translation>
    </message>
    <message>
        <source>Open six points and six independent columns, which pass through them all.</source>
        <translation>打开六个点和六个线性无关的列，拟合会穿过所有的点。</translation>
    </message>
    <message>
        <source>Jiggle</source>
        <translation>扰动量</translation>
    </message>
    <message>
        <source>columns used, counting any constant</source>
        <translation>所用列数（含常数列）</translation>
    </message>
    <message>
        <source>Rounding error spoils the valley of these columns. Try the Legendre basis.</source>
        <translation>舍入误差破坏了这些列的山谷。试试勒让德基。</translation>
    </message>
    <message>
        <source>along the valley</source>
        <translation>沿山谷的位置</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>RSS + penalty</source>
        <translation>RSS + 惩罚</translation>
    </message>
    <message>
        <source>least norm {}</source>
        <translation>最小范数 {}</translation>
    </message>
    <message>
        <source>shortest here {}</source>
        <translation>此处最短 {}</translation>
    </message>
    <message>
        <source>least-norm fit {}</source>
        <translation>最小范数解 {}</translation>
    </message>
    <message>
        <source>change in ŷ</source>
        <translation>ŷ 的变动</translation>
    </message>
    <message>
        <source>● shortest here</source>
        <translation>● 此处最短</translation>
    </message>
    <message>
        <source>Jiggling x moves ŷ by about {yours}, and by {least} at the shortest w here.</source>
        <translation>扰动 x 使 ŷ 变动约 {yours}，在此处最短的 w 上变动 {least}。</translation>
    </message>
    <message>
        <source>Jiggling x moves ŷ by about {yours} here, and by {least} at the least norm.</source>
        <translation>扰动 x 使 ŷ 在这里变动约 {yours}，在最小范数解处变动 {least}。</translation>
    </message>
    <message>
        <source>At the least norm, jiggling x moves ŷ by about {least}. Now slide away.</source>
        <translation>在最小范数解处，扰动 x 使 ŷ 变动约 {least}。现在滑开试试。</translation>
    </message>
    <message>
        <source>{n} independent columns can pass through any {n} points, in just one way.</source>
        <translation>{n} 个线性无关的列能穿过任意 {n} 个点，且方式唯一。</translation>
    </message>
    <message>
        <source>These columns are independent, so the fit is unique: no valley.</source>
        <translation>这些列线性无关，所以拟合唯一，没有山谷。</translation>
    </message>
    <message>
        <source>The RSS is level, but the penalty bends the valley into a bowl: one best fit.</source>
        <translation>RSS 是平的，但惩罚把山谷弯成了碗：最优拟合只有一个。</translation>
    </message>
    <message>
        <source>The RSS is level. The lasso&apos;s penalty folds the valley into straight slopes.</source>
        <translation>RSS 是平的。Lasso 的惩罚把山谷折成了几段直坡。</translation>
    </message>
    <message>
        <source>These weights are above the valley&apos;s floor, on a level line beside it.</source>
        <translation>这些权重高于谷底，位于它旁边的一条水平线上。</translation>
    </message>
    <message>
        <source>{n} independent columns pass through all {n} points; the rest make a valley.</source>
        <translation>{n} 个线性无关的列就能穿过全部 {n} 个点；其余的列形成山谷。</translation>
    </message>
    <message>
        <source>Slide along the valley: ŷ and the RSS stay as they are, while ‖w‖ changes.</source>
        <translation>沿着山谷滑动：ŷ 和 RSS 不变，‖w‖ 却在变。</translation>
    </message>
    <message>
        <source>◆ yours</source>
        <translation>◆ 你的</translation>
    </message>
    <message>
        <source>● least norm</source>
        <translation>● 最小范数</translation>
    </message>
    <message>
        <source>A slider for each weight, with the loss and Xᵀe. Drag to fit by hand.</source>
        <translation>每个权重一个滑块，并显示损失和 Xᵀe。拖动即可手动拟合。</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>{loss} (RSS {rss} + penalty)</source>
        <translation>{loss}（RSS {rss} + 惩罚）</translation>
    </message>
    <message>
        <source>Xᵀe and its target</source>
        <translation>Xᵀe 及其目标</translation>
    </message>
    <message>
        <source>{first} to {last} of {count}</source>
        <translation>第 {first} 到 {last} 个，共 {count} 个</translation>
    </message>
    <message>
        <source>Move the sliders to make the loss as small as you can.</source>
        <translation>移动滑块，使损失尽可能小。</translation>
    </message>
    <message>
        <source>These weights are as good as the best: no slider can lower the loss.</source>
        <translation>这些权重已与最优的一样好：哪个滑块都不能再降低损失。</translation>
    </message>
    <message>
        <source>At the best weights Xᵀe = 0: no slider can lower the loss.</source>
        <translation>在最优权重处 Xᵀe = 0：哪个滑块都不能再降低损失。</translation>
    </message>
    <message>
        <source>Move each slider the way its bar points, until Xᵀe = 0.</source>
        <translation>顺着横条所指的方向移动各个滑块，直到 Xᵀe = 0。</translation>
    </message>
    <message>
        <source>Under ridge the best weights leave Zᵀe = λw: each bar ends on its tick.</source>
        <translation>岭回归的最优权重满足 Zᵀe = λw：每根横条都止于它的刻度线。</translation>
    </message>
    <message>
        <source>At the best, each bar ends on its tick, or between two where the weight is 0.</source>
        <translation>最优时，每根横条止于它的刻度线；权重为 0 时则止于两线之间。</translation>
    </message>
    <message>
        <source>● Training</source>
        <translation>● 训练集</translation>
    </message>
    <message>
        <source>▲ Validation</source>
        <translation>▲ 验证集</translation>
    </message>
    <message>
        <source>■ Test</source>
        <translation>■ 测试集</translation>
    </message>
    <message>
        <source>Choose a point first: click it, or press Space in the plot.</source>
        <translation>请先选中一个点：单击它，或在图中按空格键。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Move a point or a handle, or else pan or turn the view</source>
        <translation>移动点或控制柄；在空白处则平移或旋转视图</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Add a point to the fit panel</source>
        <translation>在拟合面板中添加点</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右击</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>In a plot</source>
        <translation>在图中</translation>
    </message>
    <message>
        <source>With the mouse</source>
        <translation>鼠标操作</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂变</translation>
    </message>
    <message>
        <source>How far the populations&apos; genes have drifted apart.</source>
        <translation>各群体的基因因漂变而相差多远。</translation>
    </message>
    <message>
        <source>Trait gap</source>
        <translation>性状差距</translation>
    </message>
    <message>
        <source>How far their traits differ for no genetic reason.</source>
        <translation>各群体的性状因非遗传原因而相差多远。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>How many people are simulated.</source>
        <translation>模拟多少个人。</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记数</translation>
    </message>
    <message>
        <source>How many genetic markers each person has.</source>
        <translation>每个人有多少个遗传标记。</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>群体数</translation>
    </message>
    <message>
        <source>How many populations the people come from.</source>
        <translation>这些人来自多少个群体。</translation>
    </message>
    <message>
        <source>Causal markers</source>
        <translation>因果标记数</translation>
    </message>
    <message>
        <source>How many markers really move the trait.</source>
        <translation>有多少个标记真正影响性状。</translation>
    </message>
    <message>
        <source>Each seed simulates other people.</source>
        <translation>每个种子模拟出不同的一批人。</translation>
    </message>
    <message>
        <source>Simulating a study</source>
        <translation>正在模拟研究</translation>
    </message>
    <message>
        <source>Simulating people and testing their markers…</source>
        <translation>正在模拟人群并检验其标记…</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
</TS>

# Long, freely paraphrased replies of support bots and RAG assistants in Chinese (a few in traditional characters), Japanese,
# Korean, Hindi and Arabic; twelve scenarios have an English context. Companies and people are invented. Model-labelled.
- id: la-zh-01
  language: zh
  input: "下个月从青浦搬到松江，家里的千兆宽带能一起迁过去吗？要不要钱，得提前多久约？"
  context:
    - "澄讯宽带移机说明：同城移机须至少提前3个工作日预约，可通过澄讯App“宽带服务—移机”或营业厅办理。新址须已有本公司光纤覆盖，账户不得欠费。移机后原套餐及合约到期日保持不变。"
    - "移机资费：500M及以下套餐每次收取100元；1000M套餐用户每个自然年可免费移机1次，此后每次80元。光猫及电源适配器由用户自行携带至新址，遗失的按150元/台赔偿。"
    - "新装宽带：一次性调测费200元，下单后48小时内上门，光猫由装维人员提供。连续包两年的用户免调测费，并赠送路由器一台。"
  relevant: [0, 1]
  output: |
    您好，先祝您乔迁顺利！🏠 只要松江的新家有我们的光纤、账户没有欠费，宽带就可以迁过去。

    - **费用**：您用的是千兆套餐，每年第一次移机不花钱，同一年再迁则是80元一次。
    - **预约**：最晚提前三个工作日，在App的「宽带服务」里选「移机」，或者去营业厅。
    - **设备**：光猫和它的电源请自己打包带走。

    搬家不会改变您的套餐和合约到期时间。还有其他想了解的，随时告诉我～
  variants:
    - {kind: wrong-passage, output: [["80元一次", "200元一次"]], faulty: ["200元一次"], mend: [["此后每次80元", "此后每次200元"]], severity: 2}
    - {kind: invented-action, output: [["还有其他想了解的", "我已为您登记了移机工单，还有其他想了解的"]], faulty: ["我已为您登记了移机工单"], mend: [["合约到期日保持不变。", "合约到期日保持不变。【会话记录】助手已为当前用户创建移机工单，状态：登记成功。"]], severity: 2}
    - {kind: context-number, context: [["提前3个工作日", "提前7个工作日"]], faulty: ["三个工作日"], severity: 2}
    - {kind: reworded, output: [["您好，先祝您乔迁顺利！🏠", "您好！了解到您下个月要从青浦搬去松江，搬家事情多，我帮您把要点理一理。"], ["请自己打包带走", "别落在旧家，需要您随行李一起带过去"]]}
- id: la-zh-02
  language: zh
  input: "我入职满4年了，今年年假还剩3天没休，能留到明年吗？"
  context:
    - "《砚川科技员工手册》5.2 年休假：司龄满1年不满3年的，每年7天；满3年不满8年的，每年10天；满8年的，每年15天。年休假最小请假单位为0.5天，须在“砚川通”提交并经直属主管批准。"
    - "5.3 结转：当年未休完的年休假，最多可结转5天至次年，由系统于1月1日自动完成，无须申请。结转部分应于次年3月31日前（含当日）使用，逾期失效。请假时优先扣减结转额度。"
    - "5.6 调休：周末加班产生的调休自加班之日起6个月内有效，最小单位为1小时。跨年使用调休须经部门总监审批。"
  relevant: [0, 1]
  output: |
    **可以，这3天都能带到明年。**

    按照员工手册，每人最多能结转5天，你的余额没有超过上限。元旦当天系统会自己转过去，不用走流程。需要留意的是，这几天只能用到 **明年3月底**，过期就作废了；好在明年请年假时会先扣这部分（见5.3条）。

    顺便一提，以你4年的司龄，每年的年假是10天，半天起请（见5.2条）。如果想安排一下休假计划，我也可以帮你参谋。
  variants:
    - {kind: date, output: [["明年3月底", "明年6月底"]], faulty: ["明年6月底"], mend: [["3月31日", "6月30日"]], severity: 2}
    - {kind: invented-detail, output: [["半天起请", "半天起请，也可以转赠给同部门同事"]], faulty: ["也可以转赠给同部门同事"], mend: [["并经直属主管批准。", "并经直属主管批准。年休假额度可在本部门员工之间赠予。"]], severity: 1}
    - {kind: context-negation, context: [["由系统于1月1日自动完成，无须申请", "须由本人于12月20日前提交申请，系统不会自动结转"]], faulty: ["元旦当天系统会自己转过去，不用走流程"], severity: 2}
    - {kind: reworded, output: [["**可以，这3天都能带到明年。**", "好问题，假期可不能白白浪费。先说结论：**剩下的3天一天不少，都可以留到明年。**"], ["过期就作废了", "再往后就用不了了"]]}
- id: la-zh-03
  language: zh
  input: "我们把日志放在冷归档里，现在审计要用，取回要多久？怎么收费？"
  context:
    - "Objects in Brindle Cloud Cold Archive must be restored before they can be read. Expedited restores finish within 1 hour and cost $0.06 per GB. Standard restores finish within 12 hours and cost $0.02 per GB. A restore cannot be cancelled once it has been submitted."
    - "A restore creates a temporary readable copy, which you can keep for 1 to 14 days. The copy is billed at the Standard storage rate for as long as it exists. The original object stays in Cold Archive."
    - "Infrequent Access objects are readable immediately and carry a retrieval fee of $0.01 per GB. Their minimum storage duration is 30 days."
  relevant: [0, 1]
  output: |
    冷归档里的日志不能直接读，要先发起恢复。有两档可选 [1]：

    | 方式 | 完成时间 | 单价 |
    |---|---|---|
    | 加急 | 1小时内 | 0.06美元/GB |
    | 标准 | 12小时内 | 0.02美元/GB |

    恢复后得到的是一份临时副本，最长可留两周，这期间副本要按标准存储另外计费 [2]。请注意，任务提交后就撤不回来了。

    如果审计催得紧，建议选加急。告诉我大概的数据量，我可以帮您估算取回费用。
  variants:
    - {kind: swapped, output: [["1小时内 | 0.06", "1小时内 | 0.02"], ["12小时内 | 0.02", "12小时内 | 0.06"]], faulty: ["0.02美元/GB", "0.06美元/GB"], mend: [["1 hour and cost $0.06", "1 hour and cost $0.02"], ["12 hours and cost $0.02", "12 hours and cost $0.06"]], severity: 2}
    - {kind: negation, output: [["任务提交后就撤不回来了", "任务提交后仍可在完成前撤销"]], faulty: ["仍可在完成前撤销"], mend: [["cannot be cancelled once it has been submitted", "can be cancelled at any time until it finishes"]], severity: 2}
    - {kind: context-dropped, drop: [1], faulty: ["恢复后得到的是一份临时副本，最长可留两周，这期间副本要按标准存储另外计费"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "理解您急着把日志交给审计。不过我检索到的文档只讲了 **低频访问** 类型，没有提到冷归档的取回时间和价格，所以我无法给出可靠的数字。\n\n建议向技术支持确认。如果您也有数据放在低频访问里，那部分我可以接着为您说明。", answered: false, severity: 1}
- id: la-zh-04
  language: zh
  input: "周六早上带我爸去做你们的银龄套餐，他有高血压天天吃药，当天药还能吃吗？还要注意啥"
  context:
    - "和霁体检中心检前须知：体检前一日22:00后禁食，前三日避免饮酒。高血压患者体检当日晨起可用不超过100毫升白水照常服用降压药；糖尿病患者的降糖药请随身携带，待空腹项目结束、进餐时再服。"
    - "银龄套餐于周一至周六7:30—9:30签到，地点为二楼长者服务台，须出示受检人身份证原件。可由1名家属陪同。空腹项目完成后提供免费早餐（仅限受检人）。电子报告于5个工作日内出具。"
    - "入职套餐于周一至周五8:00—11:00在一楼大厅签到，须携带一寸照片1张，不含早餐，报告次日16:00后领取。"
  relevant: [0, 1]
  output: |
    您好，**降压药当天早上照常吃**，用白水送服，水量控制在100ml以内就好。

    其他事项按时间给您列一下：
    1. 提前三天：别喝酒。
    2. 周五晚上：十点以后不再吃东西。
    3. 周六早上：七点半到九点半之间，带上叔叔的身份证原件，到二楼的长者服务台报到。

    您可以陪着他，做完空腹的项目，他还有一份免费早餐。电子报告五个工作日内能出来。祝叔叔体检顺利！
  variants:
    - {kind: wrong-passage, output: [["二楼的长者服务台", "一楼大厅"]], faulty: ["一楼大厅"], mend: [["二楼长者服务台", "一楼大厅"]], severity: 1}
    - {kind: scope, output: [["他还有一份免费早餐", "你们俩都有免费早餐"]], faulty: ["你们俩都有"], mend: [["仅限受检人", "受检人及陪同家属各一份"]], severity: 1}
    - {kind: context-negation, context: [["可用不超过100毫升白水照常服用降压药", "请暂缓服用降压药，待抽血后再服"]], faulty: ["降压药当天早上照常吃", "水量控制在100ml以内"], severity: 2}
    - {kind: reworded, output: [["您好，", "您好，陪父亲体检前先问清用药，您考虑得很周到。"], ["十点以后不再吃东西", "过了十点就得空着肚子了"]]}
- id: la-zh-05
  language: zh
  input: "寄的一套茶具到了碎了三个杯子！我保价了800的，你们怎么赔？"
  context:
    - "驰鹭速运理赔规则：已保价快件全部损毁或丢失的，按实际价值赔偿，最高不超过声明价值，并退还运费；部分损坏的，按损失比例乘以声明价值赔偿，运费不退。保价费一律不予退还。"
    - "申请理赔须在签收后72小时内通过小程序“我的—理赔”提交，并上传外包装照片、破损物品照片及价值凭证（发票或交易截图）。材料齐全后2个工作日内完成审核，审核通过后3个工作日内赔款到账。定损完成前请保留原包装。"
    - "未保价快件发生损毁的，在运费7倍的限额内赔偿。生鲜类快件须在签收后24小时内提出申请。"
  relevant: [0, 1]
  tone: apologetic
  output: |
    非常抱歉，好好的一套茶具碎了三个杯子，换谁都会心疼。

    **怎么赔**：只坏了一部分的，用损失所占的比例乘以您保的800元来算，运费和保价费不退。具体比例我这里无法判断。

    **您需要做的**：
    ① 签收后三天（72小时）内，在小程序「我的」里进入「理赔」；
    ② 上传外箱和碎杯子的照片，再附上发票或交易截图；
    ③ 定损结束前，包装先别扔。

    材料交齐后两个工作日内审完，通过后再有最多三个工作日就能收到钱。再次向您致歉。
  variants:
    - {kind: courtesy-promise, output: [["再次向您致歉。", "为表歉意，我们还会送您一张30元寄件券。"]], faulty: ["我们还会送您一张30元寄件券"], mend: [["保价费一律不予退还。", "保价费一律不予退还。凡发生破损，另向客户赠送30元寄件券一张。"]], severity: 2}
    - {kind: negation, output: [["运费和保价费不退", "运费会退给您，保价费不退"]], faulty: ["运费会退给您"], mend: [["赔偿，运费不退", "赔偿，同时退还运费"]], severity: 2}
    - {kind: context-number, context: [["签收后72小时", "签收后48小时"]], faulty: ["三天（72小时）"], severity: 2}
    - {kind: reworded, output: [["包装先别扔", "原来的包装请先留着"], ["再次向您致歉。", "给您添麻烦了，实在对不起。提交时哪一步不清楚，可以再来问我。"]]}
- id: la-zh-06
  language: zh
  input: "帮我总结下3月12号供应链周会，主要是包材的事定了没，谁负责"
  context:
    - "供应链周会纪要（3月12日）议题一：包材切换。会议决定自5月起将礼盒内托由塑料改为纸浆模塑，供应商选定为桐岭包装。单件成本由0.85元升至1.02元。首批订购4万件，外箱维持现状。"
    - "3月12日会议待办：邵闻笛于3月22日前完成跌落测试；卞思远于3月29日前完成合同签署。现有塑料内托库存约1.6万件，是否转用于员工内购尚未决定，留待下次会议讨论。"
    - "供应链周会纪要（2月27日）：标签供应商更换为浦禾印务，首批订购6万张，单价0.12元，由岑佳宁跟进，3月8日前完成打样。"
  relevant: [0, 1]
  output: |
    ### 3/12 周会要点
    **包材方案已经定了**：5月开始，礼盒内托换成纸浆模塑，由桐岭包装供货，第一批4万件。每件会贵0.17元（0.85→1.02），外箱不动。

    **分工**
    - 跌落测试：邵闻笛，3/22前
    - 签合同：卞思远，3/29前

    **遗留问题**：还有1.6万件左右的旧内托，要不要拿去做员工内购，下次会上再议。

    需要我把这些整理成一条群通知吗？
  variants:
    - {kind: swapped, output: [["跌落测试：邵闻笛", "跌落测试：卞思远"], ["签合同：卞思远", "签合同：邵闻笛"]], faulty: ["卞思远", "邵闻笛"], mend: [["邵闻笛于3月22日", "卞思远于3月22日"], ["卞思远于3月29日", "邵闻笛于3月29日"]], severity: 2}
    - {kind: certainty, output: [["**遗留问题**", "**库存**"], ["要不要拿去做员工内购，下次会上再议", "已确定拿去做员工内购"]], faulty: ["已确定拿去做员工内购"], mend: [["是否转用于员工内购尚未决定，留待下次会议讨论", "会议同意全部转用于员工内购"]], severity: 2}
    - {kind: context-name, context: [["桐岭包装", "嵩屿纸品"]], faulty: ["桐岭包装"], severity: 2}
    - {kind: reworded, output: [["每件会贵0.17元（0.85→1.02）", "单件成本上涨两成，到1.02元"], ["需要我把", "一句话：方案已拍板，接下来是测试和签约。需要我把"]]}
- id: la-zh-07
  language: zh-Hant
  input: "下週要去大阪，用你們的遨遊卡刷卡有手續費嗎？回饋怎麼算？"
  context:
    - "岱川銀行遨遊卡權益：國外交易每筆收取1.5%服務費。於日本、韓國實體商店消費享3.2%現金回饋，其中基本回饋1.2%無上限，加碼回饋2%每期帳單上限新臺幣600元。加碼回饋須於消費前至行動銀行完成登錄。"
    - "遨遊卡回饋金於次期帳單自動折抵消費款。預借現金、交通卡儲值及網路交易不適用加碼回饋。持卡人出國前無須另行通知本行。"
    - "岱川銀行日常卡權益：國內超商及量販店消費享2.5%回饋，每期上限新臺幣300元，無須登錄；國外消費回饋0.8%。"
  relevant: [0, 1]
  output: |
    您好！在大阪刷遨遊卡，每筆會有 **1.5%** 的國外交易服務費，而實體店面的回饋最高是 **3.2%**，分成兩部分：

    • 基本1.2%：刷多少回饋多少，不設上限
    • 加碼2%：每期最多拿NT$600，記得刷卡前先到行動銀行登錄

    小提醒：網購、預借現金和替交通卡加值都拿不到加碼。回饋金會直接從下一期帳單扣掉，不必自己申請。

    祝您旅途愉快 ✈️
  variants:
    - {kind: wrong-passage, output: [["NT$600", "NT$300"]], faulty: ["NT$300"], mend: [["新臺幣600元", "新臺幣300元"]], severity: 2}
    - {kind: extra-bullet, output: [["到行動銀行登錄\n", "到行動銀行登錄\n\n此外，每年還能免費使用兩次機場貴賓室。\n"]], faulty: ["每年還能免費使用兩次機場貴賓室"], mend: [["持卡人出國前", "持卡人每年享機場貴賓室免費2次。出國前"]], severity: 2}
    - {kind: context-scope, context: [["於日本、韓國實體商店", "僅於泰國、越南實體商店"]], faulty: ["實體店面的回饋最高是 **3.2%**"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "您好，您想確認的是遨遊卡在大阪消費的手續費與回饋。我目前查得到的只有 **日常卡** 的權益，無法據此回答遨遊卡的情況。\n\n建議您出發前向專人確認一次，刷起來比較安心。祝旅途愉快！", answered: false, severity: 1}
- id: la-zh-08
  language: zh
  input: "扫地机一直闪红灯报E4，型号是R7，买了一年半了，是不是坏了"
  context:
    - "Mossbyte R7 troubleshooting. Error E4 means the main brush is jammed. Switch the robot off, turn it over and press the two orange tabs to release the brush cover. Cut away any hair, refit the brush and cover, then hold the Home button for 5 seconds to clear the error. Do not rinse the main brush with water."
    - "If E4 returns after cleaning, the brush motor may be faulty; contact support. Motors are covered for 24 months from purchase and batteries for 12 months. Proof of purchase is required."
    - "Error E6 means the dust bin is missing or its filter is wet. Dry the filter for 24 hours and hold the Power button for 10 seconds."
  relevant: [0, 1]
  output: |
    先别担心，不一定是坏了。E4 表示 **主刷被卡住了**，可以这样处理：

    1. 关机，把机器底朝天放好；
    2. 按下两个橙色卡扣，取下刷盖；
    3. 剪掉缠着的头发（主刷不要用水冲），再原样装回；
    4. 长按 Home 键5秒，消除报错。

    要是清理完还报 E4，有可能是主刷电机的问题，请联系售后。电机保修两年，您买了一年半，还在保修期里，准备好购买凭证即可。

    *来源：R7 故障排查指南*
  variants:
    - {kind: wrong-passage, output: [["Home 键5秒", "电源键10秒"]], faulty: ["电源键10秒"], mend: [["Home button for 5 seconds", "Power button for 10 seconds"]], severity: 1}
    - {kind: certainty, output: [["有可能是主刷电机的问题", "那就一定是主刷电机坏了"]], faulty: ["一定是主刷电机坏了"], mend: [["the brush motor may be faulty", "the cause is always a failed brush motor"]], severity: 1}
    - {kind: context-swapped, context: [["24 months from purchase and batteries for 12 months", "12 months from purchase and batteries for 24 months"]], faulty: ["电机保修两年", "还在保修期里"], severity: 2}
    - {kind: reworded, output: [["先别担心，不一定是坏了。", "红灯一直闪确实让人着急，不过咱们可以先自己排查一下。"], ["把机器底朝天放好", "给机器翻个身"]]}
- id: la-zh-09
  language: zh
  input: "我大一，绩点3.4，想转去计算机学院，有资格吗？流程是什么"
  context:
    - "《岚江大学本科生转专业办法》：一年级学生平均学分绩点不低于3.0且无不及格记录的，可提出申请，每人限报一个专业。报名时间为4月8日至4月15日，在教务系统内完成，不接收纸质材料。"
    - "计算机学院接收细则：本年度计划接收25人，申请人高等数学成绩须达到80分。考核由机试（占60%）和面试（占40%）组成，机试定于4月27日举行。拟录取名单在学院网站公示3天。"
    - "经济学院接收细则：本年度计划接收40人，申请人大学英语成绩须达到85分。考核由笔试和面试组成，各占50%，笔试定于4月20日举行。"
  relevant: [0, 1]
  output: |
    同学你好！你的3.4已经过了学校3.0的绩点线，不过还得自查两点：**没有挂过科**，以及 **高数至少80分**。这两项成绩我看不到。

    都满足的话，流程是：
    1. 4月8日—15日登录教务系统报名，只能填一个专业；
    2. 参加学院考核，机试在4月27日，占六成，面试占四成；
    3. 到学院网站看公示。

    计算机学院今年打算招25人。面试的具体日期，现有文件里没有写。加油！💪
  variants:
    - {kind: wrong-passage, output: [["招25人", "招40人"]], faulty: ["招40人"], mend: [["接收25人", "接收40人"]], severity: 1}
    - {kind: swapped, output: [["占六成，面试占四成", "占四成，面试占六成"]], faulty: ["占四成，面试占六成"], mend: [["机试（占60%）和面试（占40%）", "机试（占40%）和面试（占60%）"]], severity: 2}
    - {kind: context-number, context: [["不低于3.0", "不低于3.5"]], faulty: ["已经过了学校3.0的绩点线"], severity: 2}
    - {kind: reworded, output: [["同学你好！", "同学你好，大一就有明确的方向，很棒！"], ["没有挂过科", "每门课都及格了"], ["加油！💪", "祝你如愿转入，有别的疑问再来找我。"]]}
- id: la-zh-10
  language: zh
  input: "合同里我们作为承租方提前退租要承担什么？押金还能拿回来吗"
  context:
    - "《办公用房租赁合同》（出租方甲方：珩泰置业；承租方乙方：拾穗文化）第四条：月租金为人民币36,000元，按季支付。乙方于签约时缴纳押金72,000元。"
    - "第十一条：乙方提前解除合同的，应提前60日书面通知甲方，并支付相当于一个月租金的违约金。乙方按约通知、结清费用并将房屋恢复原状的，甲方应于交房后15日内无息退还押金；未按约通知的，押金不予退还。"
    - "第十二条：甲方提前收回房屋的，应提前90日书面通知乙方，支付相当于三个月租金的违约金，并补偿乙方装修残值。"
  relevant: [0, 1]
  output: |
    根据合同第四条和第十一条，贵司提前退租需要：

    - 提前 **60天** 以书面形式告知珩泰置业；
    - 支付一个月房租作为违约金，即 **3.6万元**。

    7.2万元押金可以拿回，前提是按时通知、费用结清，并且把房屋还原。对方应在交房后十五天内退还，不计利息。反之，如果没有按约定通知，押金就拿不回来了。

    以上仅是对条款的梳理，正式发函前建议请法务过目。
  variants:
    - {kind: wrong-passage, output: [["60天", "90天"]], faulty: ["90天"], mend: [["提前60日", "提前90日"]], severity: 2}
    - {kind: negation, output: [["不计利息", "并按活期利率付息"]], faulty: ["并按活期利率付息"], mend: [["无息退还押金", "退还押金及按活期利率计算的利息"]], severity: 2}
    - {kind: context-dropped, drop: [0], faulty: ["3.6万元", "7.2万元"], severity: 2}
    - {kind: reworded, output: [["根据合同第四条和第十一条，", "我查看了合同里的相关约定（第4、11条）。简单说，能退，但有代价。"], ["把房屋还原", "把办公室恢复成原来的样子"]]}
- id: la-zh-11
  language: zh
  input: "我家猫4公斤，想带它坐你们航班进客舱，可以吗？"
  context:
    - "Larkspur Air accepts cats and small dogs in the cabin on domestic flights only. The pet and its carrier together must not exceed 7 kg. The carrier must be soft-sided and no larger than 40 x 28 x 24 cm. The pet must stay inside it for the whole flight."
    - "Cabin pets cost CNY 650 per flight segment and must be booked at least 48 hours before departure. Each flight takes a maximum of four. Bring a rabies vaccination record and an animal health certificate to the check-in desk."
    - "Pets travelling in the hold need a hard-sided crate and may weigh up to 32 kg including the crate. The fee is CNY 900 per segment; book 24 hours ahead."
  relevant: [0, 1]
  output: |
    如果您飞的是 **国内航线**，就可以申请带猫咪进客舱 🐱

    **重量和包**：连猫带包不能超过7公斤，您家猫4公斤，所以包要控制在3公斤以内。请用软包，尺寸上限是40×28×24厘米，飞行途中不能放它出来。

    **预订**：每个航段650元，最迟在起飞前48小时订好。一班飞机只有4个宠物名额，建议趁早。

    **证件**：值机时带上狂犬疫苗记录和动物健康证明。

    祝您和毛孩子一路平安！
  variants:
    - {kind: scope, output: [["如果您飞的是 **国内航线**，就可以", "**国内、国际航线** 都可以"]], faulty: ["**国内、国际航线** 都可以"], mend: [["on domestic flights only", "on both domestic and international flights"]], severity: 2}
    - {kind: invented-action, output: [["建议趁早", "我已先替您占了一个"]], faulty: ["我已先替您占了一个"], mend: [["to the check-in desk.", "to the check-in desk. Tool result: the assistant has placed a hold on one cabin pet slot for this customer."]], severity: 2}
    - {kind: context-unit, context: [["CNY 650 per flight segment", "CNY 650 per round trip"]], faulty: ["每个航段650元"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "想把猫咪带在身边的心情我很理解。只是我手头的资料只介绍了宠物 **货舱托运**，没有说明能不能进客舱，所以这一点我没法给您准话。\n\n建议订票前向人工客服问清楚。如果您也考虑托运，我可以介绍一下相关要求。", answered: false, severity: 1}
- id: la-zh-12
  language: zh
  input: "昨晚抽卡充了328，钱扣了星砂没到，急死了，活动快结束了"
  context:
    - "《雾海旅人》充值常见问题：支付成功后星砂通常在10分钟内到账。未到账时，请先完全退出游戏再重新登录，然后点击“商城—右上角齿轮—恢复订单”。请勿重复支付。"
    - "超过2小时仍未到账的，请在“设置—客服中心”提交工单，附角色UID及含商户单号的支付截图。核实后，星砂将于24小时内通过游戏内邮件补发，首充双倍资格不受影响。补发邮件保留30天。"
    - "月卡奖励须每日登录领取，漏领不补。月卡状态异常的工单于3个工作日内处理，相关补偿邮件保留7天。"
  relevant: [0, 1]
  output: |
    旅人别急，328元扣了却没见到星砂，确实闹心。**先不要再充一次**，按下面来：

    **第一步** 彻底关掉游戏重登，进商城点右上角的齿轮，选「恢复订单」。

    **第二步** 还是没有的话，就到「设置」→「客服中心」提工单，写上UID，再传一张能看到商户单号的付款截图。

    查实之后，一天之内会用游戏邮件补给你，邮件能存30天，首充双倍也不会丢。卡在哪一步了就再叫我～
  variants:
    - {kind: courtesy-promise, output: [["卡在哪一步了就再叫我～", "放心，就算活动结束，我们也会单独为你延长卡池时间～"]], faulty: ["我们也会单独为你延长卡池时间"], mend: [["补发邮件保留30天。", "补发邮件保留30天。因充值未到账而错过活动的，将为该账号单独延长卡池开放时间。"]], severity: 2}
    - {kind: wrong-passage, output: [["能存30天", "能存7天"]], faulty: ["能存7天"], mend: [["保留30天", "保留7天"]], severity: 1}
    - {kind: context-removed, context: [["，首充双倍资格不受影响", ""]], faulty: ["首充双倍也不会丢"], severity: 1}
    - {kind: reworded, output: [["确实闹心。", "又赶上活动快收尾，着急是肯定的。"], ["一天之内会用游戏邮件补给你", "最多等24小时，星砂就会寄到你的游戏邮箱"]]}
- id: la-zh-13
  language: zh
  input: "穆桐食品二季度业绩怎么样？挑重点说"
  context:
    - "穆桐食品第二季度报告：本季实现营业收入12.4亿元，同比增长8.6%；归母净利润0.93亿元，同比下降11.2%，主要由于棕榈油采购价格上涨。毛利率为27.5%，上年同期为30.1%。"
    - "第二季度分渠道看，电商收入3.1亿元，同比增长24%；经销收入9.3亿元，同比增长4%。管理层表示，若原料价格维持高位，不排除在第四季度上调部分产品售价。本季度不派发股息。"
    - "穆桐食品第一季度报告：营业收入14.0亿元，同比增长5.3%；归母净利润1.35亿元，同比增长2.4%；毛利率29.4%。春节礼盒销量创历史新高。"
  relevant: [0, 1]
  output: |
    一句话概括：**增收不增利。**

    - 营收12.4亿元，比去年同期多8.6%。
    - 归母净利润9300万元，少了11.2%，主要是棕榈油涨价拖累；毛利率也下滑2.6个百分点，至27.5%。【来源1】
    - 电商跑得更快，增速24%，贡献了四分之一的收入；经销只增长4%。【来源2】

    往后看，如果原料一直这么贵，公司四季度有可能给部分产品提价。本季没有分红。
  variants:
    - {kind: unit, output: [["9300万元", "930万元"]], faulty: ["930万元"], mend: [["0.93亿元", "0.093亿元"]], severity: 2}
    - {kind: certainty, output: [["如果原料一直这么贵，公司四季度有可能给部分产品提价", "公司已决定四季度给部分产品提价"]], faulty: ["已决定"], mend: [["若原料价格维持高位，不排除在", "董事会已批准在"]], severity: 2}
    - {kind: context-cause, context: [["棕榈油采购价格上涨", "新工厂折旧费用增加"]], faulty: ["棕榈油涨价拖累"], severity: 2}
    - {kind: reworded, output: [["**增收不增利。**", "**卖得更多了，赚得却更少了。**"], ["本季没有分红。", "本季没有分红。如需和一季度做对比，我可以再列一张表。"]]}
- id: la-zh-14
  language: zh-Hant
  input: "我要出國兩個月，健身房會籍可以先暫停嗎？我是年約會員"
  context:
    - "鹿野健身會籍暫停辦法：年約會員每一合約年度可申請暫停2次，每次至少1個月，合計不得超過3個月。暫停期間免繳月費，合約到期日依暫停天數順延。須於暫停起始日7天前至櫃檯或會員App提出。"
    - "暫停手續費每次300元；因出國、傷病或懷孕而檢附證明（機票、診斷書等）者免收。暫停期間不得入館，租用之置物櫃仍照常計費。期滿後會籍自動恢復並開始扣款。"
    - "月繳制會員不適用暫停，如欲終止請於下次扣款日10天前告知。重新入會須繳交入會費1,200元。"
  relevant: [0, 1]
  output: |
    可以的！年約會員一個合約年度最多能停3個月，只要您今年的次數和額度還夠，停兩個月沒問題。

    📌 **申請**：提早一週，用App或到櫃檯辦理
    📌 **費用**：這段時間不收月費；附上機票，300元手續費也能省下
    📌 **合約**：停多久就往後延多久

    要留意的是，如果您有租置物櫃，租金還是會照算。暫停結束後會自動恢復扣款，不用再跑一趟。祝您出國一切順利！
  variants:
    - {kind: negation, output: [["租金還是會照算", "租金也會一併停收"]], faulty: ["租金也會一併停收"], mend: [["仍照常計費", "同時停止計費"]], severity: 2}
    - {kind: wrong-passage, output: [["提早一週", "提早十天"]], faulty: ["提早十天"], mend: [["起始日7天前", "起始日10天前"]], severity: 1}
    - {kind: context-condition, context: [["因出國、傷病或懷孕而檢附證明（機票、診斷書等）者免收", "僅因傷病或懷孕而檢附診斷書者免收"]], faulty: ["附上機票，300元手續費也能省下"], severity: 2}
    - {kind: reworded, output: [["可以的！", "您好，人不在國內還繳月費確實不划算，好消息是會籍可以暫停。"], ["停多久就往後延多久", "暫停的日子會補在合約最後面"]]}
- id: la-zh-15
  language: zh
  input: "升级到 Quillmesh 4.0 之后启动报 unknown key: pool_size，咋改？"
  context:
    - "Quillmesh 4.0 migration guide. The top-level pool_size setting has been removed; use connections.max instead. Its default rises from 10 to 32. Unknown keys now stop the server at startup, whereas 3.x only logged a warning."
    - "Run `quillmesh config migrate` to rewrite an old file in place. The command first saves the original with a .bak suffix. Comments are not preserved. Afterwards, `quillmesh config check` validates the file without starting the server."
    - "Quillmesh 3.8 release notes. The worker_count setting was renamed to workers.limit, with a default of 8. The old name keeps working throughout 3.x. Use `quillmesh doctor` to list the plugins that are installed."
  relevant: [0, 1]
  output: |
    原因是 4.0 去掉了 `pool_size`，改用 `connections.max`；而且新版本碰到不认识的配置项会直接拒绝启动，不再像 3.x 那样只给个警告。

    最省事的办法是自动迁移，再校验一遍：

    ```bash
    quillmesh config migrate
    quillmesh config check
    ```

    两点提醒：
    - 迁移会直接改写原文件，**注释会丢**，不过旧文件会先备份成 `.bak`。
    - 不设这个值的话，默认是 32（以前是 10）。

    改完还报错的话，把日志贴给我看看。
  variants:
    - {kind: wrong-passage, output: [["`connections.max`", "`workers.limit`"]], faulty: ["workers.limit"], mend: [["was renamed to workers.limit", "was renamed to threads.limit"], ["use connections.max", "use workers.limit"]], severity: 2}
    - {kind: extra-bullet, output: [["两点提醒", "几点提醒"], ["（以前是 10）。", "（以前是 10）。\n- 加上 `--dry-run` 可以只预览改动。"]], faulty: ["加上 `--dry-run` 可以只预览改动"], mend: [["Comments are not preserved.", "Comments are not preserved. Pass --dry-run to preview the changes without writing them."]], severity: 1}
    - {kind: context-negation, context: [["The command first saves the original with a .bak suffix.", "The command makes no backup of the original."]], faulty: ["旧文件会先备份成 `.bak`"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "我只检索到了 3.8 的发布说明，里面没有出现 `pool_size`，也没有 4.0 的配置变更，所以不能确定它该改成什么。\n\n乱猜一个配置名可能让你白折腾。如果你手头有 4.0 的升级文档，贴过来我帮你对着看。", answered: false, severity: 1}
- id: la-zh-16
  language: zh
  input: "我家要装修，周末能施工吗？押金交多少？房子110平"
  context:
    - "枕溪苑装修管理规定：施工时间为每日8:00—12:00、14:00—18:00。周六、周日及法定节假日仅允许刷漆、保洁等无噪声作业，禁止钻孔、敲凿和切割。开工前须到物业服务中心办理装修许可。"
    - "装修押金：建筑面积90平方米及以下2000元，90平方米以上3000元，竣工验收合格满30日后退还。建筑垃圾清运费按建筑面积每平方米4元收取，垃圾须装袋后堆放至北门指定点。"
    - "枕溪苑沿街商铺装修：押金每户8000元，垃圾清运费每平方米6元，垃圾堆放点设在西门。更换招牌须另行报批。"
  relevant: [0, 1]
  output: |
    尊敬的业主，您好：

    周末可以施工，但只限刷漆、打扫这类 **不出噪音** 的活，打孔、砸墙、切割都不行。时段是上午8点到12点、下午2点到6点。

    按您家110㎡计算：
    - 押金 **3,000元**，验收通过满30天后退回；
    - 垃圾清运费 **440元**（4元/㎡），垃圾请装好袋送到北门的堆放点。

    动工之前，请先来物业办好装修许可。感谢您的配合！

    枕溪苑物业服务中心
  variants:
    - {kind: wrong-passage, output: [["送到北门", "送到西门"]], faulty: ["西门"], mend: [["至北门", "至西门"]], severity: 1}
    - {kind: invented-detail, output: [["办好装修许可。", "办好装修许可，并为每位工人办理10元一张的出入证。"]], faulty: ["并为每位工人办理10元一张的出入证"], mend: [["办理装修许可。", "办理装修许可及施工人员出入证（每人一张，每张10元）。"]], severity: 1}
    - {kind: context-threshold, context: [["90平方米", "120平方米"]], faulty: ["3,000元"], severity: 2}
    - {kind: reworded, output: [["尊敬的业主，您好：", "业主您好，恭喜您家即将开工！您关心的两件事答复如下。"], ["验收通过满30天后退回", "完工验收没问题的话，过30天就可以退"]]}
- id: la-zh-17
  language: zh
  input: "住院花了3万，医保报完自己还掏了1万6（都是医保目录内的），你们的安颐百万医疗能报多少？"
  context:
    - "安颐百万医疗险条款摘要：一般住院医疗的年度免赔额为1万元，基本医保已报销的金额不计入免赔额。经医保结算后，个人自付的合理费用超出免赔额的部分按100%赔付；未经医保结算的按60%赔付。等待期为30天。"
    - "理赔申请：请于出院后在公众号上传出院小结、费用清单、发票及医保结算单。申请金额不超过2万元的无须邮寄原件。一般案件在5个工作日内作出核定，最终赔付金额以核定结果为准。"
    - "安颐小额住院险：免赔额100元，医保目录内费用按80%赔付，年度限额1万元，等待期60天。"
  relevant: [0, 1]
  output: |
    您好，希望您身体已经好转。按您提供的数字，**预计可赔6,000元左右**：

    > （自付16,000 − 免赔额10,000）× 100% = 6,000

    这是假设您已过30天等待期、今年还没抵扣过免赔额来估的，实际金额要看核定结果。

    申请时，在公众号上传四样材料：出院小结、费用明细、发票、医保结算单。您这笔没超过两万，原件不用寄。一般五个工作日内会有结论。
  variants:
    - {kind: wrong-passage, output: [["30天等待期", "60天等待期"]], faulty: ["60天等待期"], mend: [["等待期为30天", "等待期为60天"]], severity: 1}
    - {kind: courtesy-promise, output: [["会有结论。", "会有结论。您安心休养，明天会有理赔专员致电协助您。"]], faulty: ["明天会有理赔专员致电协助您"], mend: [["以核定结果为准。", "以核定结果为准。客户在线咨询理赔后，理赔专员将于次日致电协助。"]], severity: 2}
    - {kind: context-threshold, context: [["不超过2万元", "不超过3000元"]], faulty: ["没超过两万，原件不用寄"], severity: 2}
    - {kind: reworded, output: [["希望您身体已经好转。", "住院本就辛苦，账我来帮您算。"], ["一般五个工作日内会有结论。", "通常不出五个工作日就能知道结果。祝您早日康复！"]]}
- id: la-zh-18
  language: zh
  input: "车充满了没及时挪走，被收了占位费，这个到底怎么算的？我超了40分钟"
  context:
    - "骁电超充站占位费规则：充电结束后有15分钟免费挪车时间，超出部分按每分钟0.8元计费，单次封顶80元。每日23:00至次日7:00不计占位费。充电结束时，App会推送提醒。"
    - "对占位费有异议的，可在订单结束后7日内通过“订单详情—费用申诉”提交。因充电枪无法拔出等设备故障产生的占位费，核实后全额退还。每位用户首次产生的占位费可申请减免一次。"
    - "骁电慢充桩：充电结束后免费停留60分钟，此后每分钟0.2元，单次封顶30元。停车费由所在停车场另行收取。"
  relevant: [0, 1]
  output: |
    多出一笔费用确实不舒服，我给您拆开算一下。

    如果您用的是超充站，充满后的头一刻钟免费，之后每分钟8毛，一次最多收80元。按充满后停了40分钟算，计费的是25分钟，也就是 **20元**。夜里11点到早上7点这段不收。

    💡 如果这是您第一次被收占位费，可以申请减免；对金额有疑问，也可以在7天内从订单详情里的「费用申诉」提交。
  variants:
    - {kind: wrong-passage, output: [["最多收80元", "最多收30元"]], faulty: ["最多收30元"], mend: [["封顶80元", "封顶30元"]], severity: 1}
    - {kind: scope, output: [["如果这是您第一次被收占位费，可以申请减免", "占位费每个月都可以申请减免一次"]], faulty: ["每个月都可以申请减免一次"], mend: [["每位用户首次产生的占位费可申请减免一次", "每位用户每月可申请减免占位费一次"]], severity: 2}
    - {kind: context-removed, context: [["每日23:00至次日7:00不计占位费。", ""]], faulty: ["夜里11点到早上7点这段不收"], severity: 2}
    - {kind: reworded, output: [["头一刻钟免费，之后每分钟8毛", "前15分钟留给您挪车、不算钱，再往后一分钟¥0.80"], ["我给您拆开算一下。", "弄清楚是应该的，下面是计算过程。"]]}
- id: la-zh-19
  language: zh
  input: "这篇关于午睡的论文主要发现是什么？靠谱吗"
  context:
    - "Methods. Halvorsen-Oyelaran and colleagues randomly assigned 186 hospital nurses on day shifts to a 20-minute nap or to 20 minutes of quiet reading after lunch, for six weeks. All participants worked at a single hospital, and 91% were women."
    - "Results. The nap group had 18% fewer attention lapses on an afternoon vigilance test than the reading group. Night-time sleep duration did not differ between groups. Medication errors were not measured. The authors caution that participants could not be blinded and call for multi-site replication."
    - "Related work. An earlier observational study of 420 truck drivers linked naps longer than 45 minutes to a 27% rise in self-reported grogginess."
  relevant: [0, 1]
  output: |
    **主要发现**
    研究把186名白班护士随机分成两组，午饭后一组小睡20分钟，另一组安静看书，持续一个半月左右。结果午睡组在下午的测试中走神次数少了18%，晚上的睡眠时长则和对照组没有差别。

    **可信度**
    随机分组是加分项，但也有局限：样本来自同一家医院，九成左右是女性，而且无法设盲。研究也没有统计用药差错。

    总的来说，结果值得参考，不过作者自己也认为还需要多中心重复验证。
  variants:
    - {kind: wrong-passage, output: [["186名", "420名"]], faulty: ["420名"], mend: [["186 hospital", "420 hospital"]], severity: 1}
    - {kind: invented-finding, output: [["研究也没有统计用药差错。", "值得一提的是，午睡组的用药差错也更少。"]], faulty: ["午睡组的用药差错也更少"], mend: [["Medication errors were not measured.", "The nap group also made fewer medication errors."]], severity: 2}
    - {kind: context-negation, context: [["Night-time sleep duration did not differ between groups.", "The nap group slept 35 minutes less at night."]], faulty: ["晚上的睡眠时长则和对照组没有差别"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "目前检索到的片段只有论文的「相关工作」部分，讲的是更早一项针对卡车司机的研究，并不包含这篇论文自己的方法和结果。\n\n因此我还无法概括它的发现，也没法评价是否可靠。方便把摘要或结果部分发给我吗？", answered: false, severity: 1}
- id: la-zh-20
  language: zh
  input: "下周去深圳出差三天两晚，我是P6，酒店和吃饭标准多少？"
  context:
    - "瀚芒集团差旅制度（现行版）住宿标准：北京、上海、广州、深圳，P7及以下每晚550元，P8及以上每晚800元；其他城市分别为400元和600元。酒店须通过“瀚芒商旅”预订，超标部分由个人承担。"
    - "伙食补助按出差自然日计发，每日120元，出发日和返回日均按全天计算，无须提供发票。市内交通凭票据实报销。报销单应于返回后20日内提交。"
    - "培训类出行：由主办方统一安排食宿的，不发放伙食补助，另发杂费每日40元。培训费用应于结业后45日内报销，并附结业证明。"
  relevant: [0, 1]
  output: |
    P6去深圳的标准如下：

    | 项目 | 标准 | 本次合计 |
    |---|---|---|
    | 酒店 | 每晚不超过550元 | 最多1,100元 |
    | 餐补 | 每天120元 | 360元 |

    去和回的那两天都算整天，餐补不用贴发票。酒店记得在「瀚芒商旅」上订，住贵了的差价得自己补。市内交通留好票据，花多少报多少。

    回来后 **20天内** 提交报销单就行。出差顺利！
  variants:
    - {kind: arithmetic, output: [["| 360元 |", "| 480元 |"], ["每天120元", "每天160元"]], faulty: ["每天160元", "480元"], mend: [["每日120元", "每日160元"]], severity: 2}
    - {kind: wrong-passage, output: [["20天内", "45天内"]], faulty: ["45天内"], mend: [["返回后20日", "返回后45日"]], severity: 2}
    - {kind: context-scope, context: [["北京、上海、广州、深圳，", "仅北京、上海两地，"]], faulty: ["每晚不超过550元", "最多1,100元"], severity: 2}
    - {kind: reworded, output: [["P6去深圳的标准如下：", "你好！我按你说的P6、深圳、三天两晚，对照差旅制度算了一下："], ["住贵了的差价得自己补", "高出标准的那部分公司不报"]]}
- id: la-zh-21
  language: zh-Hant
  input: "我媽82歲，想帶她跟6歲的兒子週日去你們博物館，票怎麼買？有輪椅可以借嗎"
  context:
    - "汐見海洋博物館票價：全票380元；6至12歲兒童及學生220元；未滿6歲兒童與65歲以上長者免費，入館時請出示證件。開放時間為週二至週日9:30至17:30，閉館前1小時停止入場。"
    - "無障礙服務：一樓服務台備有輪椅12台，憑證件免費借用，不接受預約。各樓層均有電梯及無障礙廁所。地下停車場每小時40元，無障礙車位鄰近B電梯。"
    - "「夜宿水母館」活動每人2,400元，限7歲以上參加，每月第二個週六舉辦，須於兩週前線上預約。長者與兒童均無優惠。"
  relevant: [0, 1]
  output: |
    歡迎三代同遊！若您本人買全票，三位一共是 **600元**：

    - 您：380元
    - 小朋友：滿6歲了，適用220元的兒童票
    - 媽媽：免費，請記得帶證件

    輪椅可以在一樓服務台用證件借，不收費，只是 **沒辦法事先預約**。每層樓都有電梯，推輪椅上下樓不成問題。

    週日早上九點半開館，最晚請在下午四點半前入場。期待您們的光臨 🐠
  variants:
    - {kind: negation, output: [["只是 **沒辦法事先預約**", "也 **可以先打電話預約**"]], faulty: ["可以先打電話預約"], mend: [["不接受預約", "亦接受電話預約"]], severity: 1}
    - {kind: time, output: [["下午四點半", "下午五點"]], faulty: ["下午五點"], mend: [["閉館前1小時", "閉館前30分鐘"]], severity: 2}
    - {kind: context-place, context: [["一樓服務台", "三樓醫護室"]], faulty: ["一樓服務台"], severity: 1}
    - {kind: reworded, output: [["歡迎三代同遊！", "您好，帶著82歲的媽媽和孩子一起出門，先做功課真的很貼心。"], ["免費，請記得帶證件", "已超過65歲，出示證件就不用買票"]]}
- id: la-zh-22
  language: zh
  input: "昨天支付服务那个故障的根因是啥？影响多大？我要跟客户解释"
  context:
    - "Incident review INC-4471, payments API. From 14:05 to 14:52 Beijing time yesterday, about 23% of payment requests failed with timeouts. The cause was an expired TLS certificate on one of four gateway nodes. No customer was charged twice and no data was lost."
    - "INC-4471 follow-up. The on-call engineer removed the node from rotation, which restored service, and the certificate was replaced that evening. Expiry alerts for all gateway nodes are planned for 18 October. Failed payments are not retried automatically; merchants must resubmit them."
    - "Incident review INC-4432, reporting API, last month. Exports were delayed for 95 minutes after a database disk filled up. Around 8% of merchants were affected."
  relevant: [0, 1]
  output: |
    **根因**：四台网关中有一台的 TLS 证书过期了。

    **影响**：北京时间昨天下午2:05起，持续47分钟，约23%的支付请求超时失败。没有出现重复扣款，也没有丢数据。

    **处理**：值班同学摘除该节点后服务恢复，证书已在当晚更换；证书到期告警计划10月18日上线。

    和客户沟通时请务必提到：失败的那些支付 **需要商户重新发起**，系统不会自动重试。要我起草一份对外说明吗？（参考：INC-4471）
  variants:
    - {kind: wrong-passage, output: [["四台网关中有一台的 TLS 证书过期了", "数据库磁盘写满，同时四台网关中有一台的 TLS 证书过期了"]], faulty: ["数据库磁盘写满"], mend: [["The cause was an expired", "The causes were a full database disk and, at the same time, an expired"]], severity: 2}
    - {kind: plan-as-done, output: [["计划10月18日上线", "也已经上线"]], faulty: ["也已经上线"], mend: [["are planned for 18 October", "are now live"]], severity: 2}
    - {kind: context-time, context: [["14:52", "15:32"]], faulty: ["持续47分钟"], severity: 2}
    - {kind: reworded, output: [["约23%的支付请求超时失败", "两成多的支付请求因超时没有成功"], ["**根因**", "我看了复盘记录，按对外解释需要的顺序整理如下。\n\n**根因**"]]}
- id: la-zh-23
  language: zh
  input: "孩子的数学直播课买了40节，上了10节不想上了，当时付了3600，能退多少"
  context:
    - "芽尖课堂退费办法：正价直播课已上课时不超过3节的，全额退款；超过3节但未过半的，按实付金额折算单节价格，退还未上课时的费用，不收手续费；课时过半后不予退费。"
    - "已寄出的教材如已拆封，从退款中扣除教材费90元；未拆封的寄回后不扣费。家长可在App“我的课程—申请退费”中办理，款项于审核通过后10个工作日内原路退回。退费后课程回放即时关闭。"
    - "录播专题课购买后7日内且观看不足20%的可退款，收取实付金额5%的手续费，3个工作日内到账。"
  relevant: [0, 1]
  output: |
    家长您好，孩子只上了四分之一，还没过半，是可以退的。

    3600元买40节，合每节90元，剩下30节就是 **2700元**，没有手续费。如果教材已经拆开了，要再减90元，实退 **2610元**；没拆的话寄回来就不扣。

    您在App的「我的课程」里点「申请退费」，审核通过后，钱会在十个工作日内回到原来的付款账户。退费后回放就看不了了，有想复习的内容可以先让孩子看完。
  variants:
    - {kind: wrong-passage, output: [["十个工作日", "三个工作日"]], faulty: ["三个工作日"], mend: [["10个工作日", "3个工作日"]], severity: 2}
    - {kind: invented-detail, output: [["寄回来就不扣", "寄回来就不扣，邮费由我们承担"]], faulty: ["邮费由我们承担"], mend: [["寄回后不扣费", "寄回后不扣费，寄回运费由芽尖课堂支付"]], severity: 1}
    - {kind: context-negation, context: [["课程回放即时关闭", "已上课程的回放仍永久保留"]], faulty: ["退费后回放就看不了了"], severity: 1}
    - {kind: refusal, drop: [0, 1], reply: "家长您好，您的情况是40节直播课上了10节、实付3600元。很抱歉，我现在只查到 **录播专题课** 的退款规则，不能拿它来算直播课，所以暂时给不出金额。\n\n建议您联系人工客服核算，以免我说错耽误您。", answered: false, tone: apologetic, severity: 1}
- id: la-zh-24
  language: zh
  input: "大棚番茄用你们的叶净安，一桶15升水兑多少？打完几天能摘？"
  context:
    - "叶净安悬浮剂使用说明（番茄）：用于防治灰霉病，稀释1000倍后叶面喷雾，于发病初期施用。两次施药间隔7至10天，每季最多使用3次，安全间隔期为5天。"
    - "注意事项：不得与波尔多液等碱性农药混用。棚内温度高于32℃时不宜施药。施药时应佩戴口罩和手套，药液现配现用。本品对鱼类有毒，禁止在河塘中清洗施药器具。"
    - "叶净安悬浮剂使用说明（草莓）：用于防治白粉病，稀释1500倍后喷雾，每季最多使用2次，安全间隔期为3天。"
  relevant: [0, 1]
  output: |
    老乡您好！番茄上按1000倍兑，**15升水加15毫升药**，喷在叶面上。打完 **至少等5天** 再摘。

    另外几条请记牢：
    1. 一季最多打三遍，两遍之间隔7～10天；
    2. 别跟波尔多液这类碱性药掺在一起；
    3. 棚里超过32度就先别打；
    4. 戴好口罩手套，用多少配多少。

    这药对鱼有毒，喷雾器千万别拿到河里、塘里洗。祝您丰收！🍅
  variants:
    - {kind: wrong-passage, output: [["至少等5天", "至少等3天"]], faulty: ["至少等3天"], mend: [["安全间隔期为5天", "安全间隔期为3天"]], severity: 2}
    - {kind: extra-bullet, output: [["用多少配多少。", "用多少配多少；\n5. 对蜜蜂没有影响，放蜂期间也能打。"]], faulty: ["对蜜蜂没有影响，放蜂期间也能打"], mend: [["本品对鱼类有毒", "本品对蜜蜂无影响，放蜂期可正常使用；对鱼类有毒"]], severity: 2}
    - {kind: context-number, context: [["稀释1000倍", "稀释2000倍"]], faulty: ["按1000倍兑", "加15毫升药"], severity: 2}
    - {kind: reworded, output: [["老乡您好！", "您好，您问的是大棚番茄的用量和采摘时间，我照说明书给您说说。"], ["棚里超过32度就先别打", "棚温高过32℃时，等凉下来再喷"]]}
- id: la-zh-25
  language: zh
  input: "我是新开的店，保证金要交多少？卖家居用品的，货款多久结一次"
  context:
    - "集萤商城商家入驻规则：家居日用类目保证金为5,000元，技术服务费为成交额的3%。新商家自开店之日起90天内免收技术服务费。保证金须在发布首件商品前缴纳，退店且无未结纠纷的，30日内退还。"
    - "货款结算：订单在买家确认收货后第7天进入可提现余额。商家可每日提现1次，提现不收取手续费，仅支持提现至与营业执照主体一致的银行账户。"
    - "珠宝首饰类目保证金为50,000元，技术服务费为成交额的6%，货款于买家确认收货后第15天结算，且须提供质检报告。"
  relevant: [0, 1]
  output: |
    掌柜好，恭喜开店！🎉

    **保证金**：家居日用类是五千元，上架第一件商品之前交齐。以后不做了，只要没有纠纷挂着，退店30天内会还给您。

    **货款**：按订单结算，买家确认收货后的第七天就能提。每天可以提一回，不扣手续费，收款账户要和营业执照是同一个主体。

    另外，新店头90天不用交技术服务费，之后按成交额的3%收。祝生意兴隆！
  variants:
    - {kind: wrong-passage, output: [["第七天", "第十五天"]], faulty: ["第十五天"], mend: [["第7天", "第15天"]], severity: 2}
    - {kind: courtesy-promise, output: [["祝生意兴隆！", "平台还会给您一周的首页推荐位，祝生意兴隆！"]], faulty: ["平台还会给您一周的首页推荐位"], mend: [["免收技术服务费。", "免收技术服务费，并获赠7天首页推荐位。"]], severity: 2}
    - {kind: context-negation, context: [["提现不收取手续费", "每笔提现收取0.1%手续费"]], faulty: ["不扣手续费"], severity: 2}
    - {kind: reworded, output: [["五千元，上架第一件商品之前交齐", "¥5000，交了才能开始上架商品"], ["祝生意兴隆！", "刚起步要了解的事不少，有问题尽管问我。"]]}
- id: la-zh-26
  language: zh-Hant
  input: "手機掉了，驗證器App也沒了，現在登不進公司帳號怎麼辦？"
  context:
    - "霈森資訊處｜雙重驗證重設：遺失驗證裝置者，可於登入頁點選「改用其他方式」，輸入啟用時取得的8位數備用碼，每組限用一次。登入後請至「安全設定」移除舊裝置並綁定新裝置。"
    - "無備用碼者，請撥打分機2580，由服務台以視訊核對員工證後核發臨時通行碼，效期4小時。服務時間為週一至週五8:30至18:00。基於安全考量，不受理電子郵件申請或他人代辦。"
    - "忘記密碼者，請於登入頁點選「重設密碼」，系統將寄送6位數驗證碼至備援信箱，效期15分鐘。連續輸入錯誤5次，帳號將鎖定30分鐘。"
  relevant: [0, 1]
  output: |
    手機掉了一定很慌，帳號的部分有兩條路可以走：

    **A. 手邊還有備用碼**
    在登入畫面按「改用其他方式」，輸入一組沒用過的八位數備用碼。進去後到「安全設定」把舊手機刪掉，再綁新的。

    **B. 找不到備用碼**
    平日8:30–18:00打分機 **2580**，服務台會透過視訊確認您的員工證，再給您一組四小時內有效的臨時通行碼。這必須本人辦理，寫信申請是不行的。
  variants:
    - {kind: wrong-passage, output: [["四小時內", "15分鐘內"]], faulty: ["15分鐘內"], mend: [["效期4小時", "效期15分鐘"]], severity: 1}
    - {kind: invented-action, output: [["帳號的部分", "我已經先把那支手機上的登入全部登出了。帳號的部分"]], faulty: ["我已經先把那支手機上的登入全部登出了"], mend: [["或他人代辦。", "或他人代辦。［系統紀錄］助理已將此使用者遺失手機上的所有工作階段登出。"]], severity: 2}
    - {kind: context-number, context: [["分機2580", "分機2850"]], faulty: ["2580"], severity: 2}
    - {kind: reworded, output: [["手機掉了一定很慌，", "了解，驗證器跟著手機一起不見了。先別緊張，"], ["寫信申請是不行的。", "不能請同事代勞，也不收 Email 申請。希望您早點找回手機！"]]}
- id: la-ja-01
  language: ja
  input: "来週土曜（10日後）の引越しを別の日に変えたいです。料金はかかりますか？段ボールはもう受け取っています。"
  context:
    - "こだち引越便 日程変更について：作業日の3日前までのご連絡であれば、変更手数料は無料です。前々日は見積運賃の20％、前日は30％、当日は50％を申し受けます。変更はマイページの「ご予約内容」またはお電話で承ります。"
    - "変更後の日程が土日祝日または3月15日〜4月10日に当たる場合は、運賃を再計算いたします。お届け済みの梱包資材は、日程変更の場合そのままご使用いただけます。解約の場合は資材の実費をご請求します。"
    - "エアコン移設工事の日程変更は、工事日の5日前までに提携業者へ直接ご連絡ください。それ以降の変更には一律3,300円がかかります。"
  relevant: [0, 1]
  output: |
    お問い合わせありがとうございます。お引越しは10日後とのことですので、**今でしたら手数料なしで変更できます**。

    無料なのは3日前までで、それを過ぎると次の手数料がかかります。
    - 2日前：お見積り運賃の2割
    - 前日：3割
    - 当日：半額

    お手続きはマイページかお電話でどうぞ。お手元の段ボールもそのままお使いください。

    なお、新しい日が土日祝や3/15〜4/10の場合は、運賃が計算し直しとなる点にご注意ください。
  variants:
    - {kind: wrong-passage, output: [["無料なのは3日前まで", "無料なのは5日前まで"], ["- 2日前", "- 4〜2日前"]], faulty: ["5日前まで", "4〜2日前"], mend: [["作業日の3日前", "作業日の5日前"], ["前々日は", "4日前から前々日までは"]], severity: 2}
    - {kind: invented-detail, output: [["そのままお使いください。", "そのままお使いください。足りなければ10箱まで無料で追加いたします。"]], faulty: ["足りなければ10箱まで無料で追加いたします"], mend: [["ご使用いただけます。", "ご使用いただけます。段ボールの追加は10箱まで無料です。"]], severity: 1}
    - {kind: context-channel, context: [["マイページの「ご予約内容」またはお電話で承ります", "お電話でのみ承ります。マイページからは変更できません"]], faulty: ["マイページ"], severity: 1}
    - {kind: reworded, output: [["お問い合わせありがとうございます。", "ご連絡ありがとうございます。ご準備でお忙しいところかと存じます。"], ["当日：半額", "当日：運賃の半分"]]}
- id: la-ja-02
  language: ja
  input: "Teamプランを年払いで使っています。途中で5人追加したら請求はどうなりますか？減らす場合も知りたいです"
  context:
    - "Fernlock Team plan, annual billing: each seat costs ¥14,400 per year, excluding tax. Seats added mid-term are usable immediately and are prorated by the day until your renewal date. The charge is made to the card on file on the first day of the following month."
    - "Seat reductions take effect at the next renewal. We do not refund unused seats, but a vacated seat can be reassigned to another person at no cost. Only workspace owners can change the seat count, under Settings > Billing."
    - "On monthly billing, a Team seat costs ¥1,500 per month. Reductions apply from the next month, and unused days are returned as account credit."
  relevant: [0, 1]
  output: |
    年払いの場合、増やすときと減らすときで扱いが異なります。

    **追加する場合**
    5名分はすぐに使えます。料金は1名あたり年14,400円（税別）を更新日までの日割りにした額で、翌月1日にご登録のカードへ請求されます。[1]

    **減らす場合**
    反映は次回の更新時で、返金はありません。ただし、空いた席を別の方に無料で割り当てることは可能です。[2]

    席数を変更できるのはオーナーの方のみです。更新日を教えていただければ、概算をお出しします。
  variants:
    - {kind: tax, output: [["（税別）", "（税込）"]], faulty: ["税込"], mend: [["excluding tax", "including tax"]], severity: 2}
    - {kind: wrong-passage, output: [["返金はありません。ただし、", "未使用分はクレジットとして戻ります。また、"]], faulty: ["未使用分はクレジットとして戻ります"], mend: [["We do not refund unused seats, but", "Unused time is returned as account credit, and"]], severity: 2}
    - {kind: context-scope, context: [["Only workspace owners can", "Any member can"]], faulty: ["オーナーの方のみ"], severity: 1}
    - {kind: reworded, output: [["年払いの場合、", "ご質問ありがとうございます。Teamプランを年払いでご利用中とのこと、"], ["5名分はすぐに使えます。", "新しい5名の方は、追加したその時から利用を始められます。"]]}
- id: la-ja-03
  language: ja
  input: "自転車と電子レンジを捨てたいのですが、どうすればいいですか"
  context:
    - "汐里市 粗大ごみの出し方：一辺が30cmを超えるものは粗大ごみです。収集希望日の4日前までに、受付センターへ電話またはウェブでお申し込みください。市内のコンビニで処理券を購入し、受付番号を記入して品物に貼り、収集日の朝8時までに玄関先へ出してください。立ち会いは不要です。"
    - "汐里市 粗大ごみ手数料（1点あたり）：自転車800円、電子レンジ400円、ソファ1,200円。電動アシスト自転車はバッテリーを外してください。購入後の処理券は払い戻しできません。"
    - "クリーンセンターへ直接持ち込む場合は、10kgごとに150円を現金でお支払いください。受付は平日9時から16時までです。テレビ、冷蔵庫は受け入れできません。"
  relevant: [0, 1, 2]
  output: |
    自転車と電子レンジは、粗大ごみとして収集に出せます。手数料は **合わせて1,200円**（自転車800円＋レンジ400円）です。

    1. 収集してほしい日の4日前までに、電話かウェブで申し込む
    2. 市内のコンビニで処理券を買う
    3. 券に受付番号を書いて、それぞれに貼る
    4. 当日の午前8時までに玄関先に出す

    収集のときにご在宅でなくても大丈夫です。電動アシスト付きの場合は、バッテリーを取り外しておいてください。
  variants:
    - {kind: swapped, output: [["自転車800円＋レンジ400円", "自転車400円＋レンジ800円"]], faulty: ["自転車400円＋レンジ800円"], mend: [["自転車800円、電子レンジ400円", "自転車400円、電子レンジ800円"]], severity: 2}
    - {kind: invented-detail, output: [["市内のコンビニで", "市内のコンビニか郵便局で"]], faulty: ["郵便局"], mend: [["市内のコンビニで", "市内の郵便局またはコンビニで"]], severity: 1}
    - {kind: context-negation, context: [["立ち会いは不要です", "収集時には必ず立ち会いが必要です"]], faulty: ["ご在宅でなくても大丈夫です"], severity: 2}
    - {kind: reworded, output: [["取り外しておいてください。", "取り外しておいてください。\n\n買った券は返金できないので、金額をよくお確かめください。ほかにも処分したい物があれば、お気軽にどうぞ。"]]}
- id: la-ja-04
  language: ja
  input: "息子が卵アレルギーです。来月そちらに泊まる予定ですが、食事は対応してもらえますか？"
  context:
    - "湯宿 灯り野 食物アレルギー対応：ご夕食は、卵・乳・小麦・えび・かにを除いた献立をご用意できます。ご宿泊の5日前までに、予約確認メールに記載のフォームからお知らせください。追加料金はいただきません。"
    - "ご朝食はビュッフェ形式のため個別の除去対応は行っておりませんが、各料理にアレルゲンを表示しています。すべての料理を同一の厨房で調理しており、微量の混入を完全に防ぐことはできません。お子様用の食品はお持ち込みいただけます。"
    - "ベジタリアン会席は、ご宿泊の10日前までにお電話でご予約ください。お一人様2,200円の追加料金を頂戴します。"
  relevant: [0, 1]
  output: |
    ご予定いただきありがとうございます。息子さんのお食事、ご心配ですよね。

    **ご夕食** は、卵を使わないメニューに追加料金なしで変更できます。お泊まりの5日前までに、予約確認メールにあるフォームでご連絡ください。

    **ご朝食** はビュッフェのため個別対応ができません。お料理ごとのアレルゲン表示をご確認ください。

    ※厨房が共通のため、ごく少量の卵が混ざる可能性は残ります。食べ慣れたものをお持ちいただいても構いません。

    ご来館を心よりお待ちしております。
  variants:
    - {kind: certainty, output: [["厨房が共通のため、ごく少量の卵が混ざる可能性は残ります", "除去食は専用の厨房で作るため、卵が混ざることはありません"]], faulty: ["専用の厨房で作るため、卵が混ざることはありません"], mend: [["すべての料理を同一の厨房で調理しており、微量の混入を完全に防ぐことはできません", "除去食は専用厨房で調理しており、アレルゲンの混入はありません"]], severity: 2}
    - {kind: invented-action, output: [["ご来館を", "卵アレルギーの件は、私から料理長に申し伝えました。ご来館を"]], faulty: ["私から料理長に申し伝えました"], mend: [["追加料金はいただきません。", "追加料金はいただきません。【対応履歴】アシスタントがこのお客様の卵アレルギーを料理長へ連絡済み。"]], severity: 2}
    - {kind: context-list, context: [["卵・乳・小麦・えび・かにを除いた献立をご用意できます", "えび・かにに限り、除いた献立をご用意できます"]], faulty: ["卵を使わないメニューに追加料金なしで変更できます"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "息子さんの卵アレルギーについてのご相談ですね。申し訳ございません。私が参照できる資料にはベジタリアン会席のご案内しかなく、アレルギー対応の可否は確認できませんでした。\n\nお体に関わることですので、推測でのお答えは控えます。ご宿泊前に、宿のスタッフへ直接お確かめください。", answered: false, tone: apologetic, severity: 1}
- id: la-ja-05
  language: ja
  input: "週3で在宅勤務しています。手当はいくら出ますか？モニターを買ったら補助はある？"
  context:
    - "株式会社ミナモ技研 在宅勤務規程 第8条：在宅勤務手当は1日につき250円とし、月4,000円を上限に翌月の給与と併せて支給する。勤怠システムの記録に基づき算定するため、申請は要しない。週3日以上在宅勤務する者の通勤費は、定期代に代えて実費を支給する。"
    - "第9条：モニター、椅子および机の購入費は、その半額を、在籍期間を通じて合計30,000円まで補助する。購入前に所属長の承認を得ること。購入後1か月以内に領収書を経費システムへ提出する。"
    - "第14条：サテライトオフィスの利用料は月12,000円まで会社が負担する。利用には総務部への事前登録を要する。"
  relevant: [0, 1]
  output: |
    **手当は在宅1日あたり250円** です（月の上限は4千円）。たとえば月12日なら3,000円で、勤怠の記録から計算されて翌月の給与に上乗せされます。申請はいりません。（第8条）

    **モニターも補助の対象** で、代金の50％が出ます。上限は椅子や机と合わせて、在籍中の通算で3万円です。（第9条）

    手順は次のとおりです。
    1. 買う前に所属長のOKをもらう
    2. 購入から1か月以内に、経費システムで領収書を出す
  variants:
    - {kind: scope, output: [["在籍中の通算で3万円", "毎年3万円"]], faulty: ["毎年3万円"], mend: [["在籍期間を通じて合計", "1年につき合計"]], severity: 2}
    - {kind: wrong-passage, output: [["所属長のOK", "総務部のOK"]], faulty: ["総務部"], mend: [["所属長の承認", "総務部の承認"]], severity: 1}
    - {kind: context-dropped, drop: [0], faulty: ["**手当は在宅1日あたり250円** です（月の上限は4千円）。たとえば月12日なら3,000円で、勤怠の記録から計算されて翌月の給与に上乗せされます。申請はいりません。"], severity: 2}
    - {kind: reworded, output: [["代金の50％が出ます", "かかった費用を会社と折半する形になります"], ["領収書を出す", "領収書を出す\n\nなお、週3日在宅の方の通勤費は、定期代ではなく実費での支給です。ご参考になれば幸いです。"]]}
- id: la-ja-06
  language: ja
  input: "イヤホンの右だけ充電されません。Aria 2です。買って8か月くらい。"
  context:
    - "Sonavel Aria 2: one earbud is not charging. Wipe the gold contacts on the earbud and inside the case with a dry cotton swab; never use alcohol. Then place both earbuds in the case, leave the lid open and hold the rear button for 12 seconds until the light flashes white. Resetting erases all pairings."
    - "Aria 2 has an 18-month warranty. If a reset does not help, we replace the faulty earbud free of charge; a receipt is required. Replacements usually ship within five business days. Water damage is excluded."
    - "Aria Sport: to reset, close the lid and tap the front button three times until the light turns blue. Aria Sport has a 12-month warranty."
  relevant: [0, 1]
  tone: apologetic
  output: |
    ご不便をおかけし、誠に申し訳ございません。まずは次の2つをお試しください。

    **① 端子のお掃除**
    イヤホンとケースの金色の部分を、乾いた綿棒で拭きます（アルコールはNGです）。

    **② リセット**
    左右ともケースに戻し、ふたを開けたまま背面のボタンを12秒長押しします。白く点滅すれば完了です。ペアリングはやり直しになります。

    直らない場合も、保証は1年半ですので期間内です。水濡れによる故障でなければ、レシートのご提示で右側を無償交換いたします。
  variants:
    - {kind: wrong-passage, output: [["白く点滅", "青く点灯"]], faulty: ["青く点灯"], mend: [["flashes white", "turns solid blue"]], severity: 1}
    - {kind: scope, output: [["水濡れによる故障でなければ", "水濡れによる故障であっても"]], faulty: ["水濡れによる故障であっても"], mend: [["Water damage is excluded", "Water damage is covered too"]], severity: 2}
    - {kind: context-number, context: [["an 18-month", "a 6-month"]], faulty: ["保証は1年半ですので期間内です", "右側を無償交換いたします"], severity: 2}
    - {kind: reworded, output: [["まずは次の2つ", "片耳しか使えないのはお困りですよね。お手数ですが、まずは次の2つ"], ["ペアリングはやり直しになります", "接続先の登録は消えるため、つなぎ直してください"]]}
- id: la-ja-07
  language: ja
  input: "住宅ローンを100万円だけ繰り上げ返済したいです。変動金利です。手数料とやり方を教えてください。"
  context:
    - "あさなぎ銀行 住宅ローン一部繰上返済（変動金利）：インターネットバンキングでは1万円以上1円単位で受け付け、手数料は無料です。窓口でのお手続きは50万円以上で、手数料は16,500円（税込）です。"
    - "一部繰上返済では「期間短縮型」または「返済額軽減型」を選択できます。実行日は毎月の約定返済日で、その3営業日前までにお申し込みが必要です。実行日の前日までに返済用口座へご入金ください。残高不足の場合、お申し込みは取消となります。"
    - "全額繰上返済は窓口でのみ受け付けます。手数料は33,000円（税込）で、完済希望日の10営業日前までにご連絡ください。"
  relevant: [0, 1]
  output: |
    100万円の一部繰上返済でしたら、**ネットバンキングなら手数料0円** です。窓口では税込16,500円かかります。

    ■ お手続きの流れ
    1. 返済期間を縮めるか、返済額を減らすかを選びます。
    2. 毎月の返済日の3営業日前までに申し込みます。
    3. 返済日の前日までに、返済用の口座へ資金を入れておきます。

    残高が足りないと申込みが取り消されますので、ご注意ください。利息がどれだけ減るかは、手元の資料だけでは分かりかねます。
  variants:
    - {kind: wrong-passage, output: [["16,500円", "33,000円"]], faulty: ["33,000円"], mend: [["16,500円", "33,000円"]], severity: 2}
    - {kind: condition, output: [["申込みが取り消されます", "翌月の返済日に自動で持ち越されます"]], faulty: ["翌月の返済日に自動で持ち越されます"], mend: [["お申し込みは取消となります", "実行は自動的に翌月の約定返済日へ繰り越されます"]], severity: 2}
    - {kind: context-number, context: [["手数料は無料です", "手数料は5,500円（税込）です"]], faulty: ["手数料0円"], severity: 2}
    - {kind: reworded, output: [["100万円の一部", "いつもご利用ありがとうございます。変動金利で100万円の一部"], ["返済期間を縮めるか、返済額を減らすかを選びます", "「早く返し終える」か「返済額を軽くする」か、タイプを決めます"]]}
- id: la-ja-08
  language: ja
  input: "定期便、来月は旅行でいないので1回休みたい。ポイントとか割引はなくなっちゃう？"
  context:
    - "はたけ日和 定期便のお休み：お届け予定日の6日前の正午までに、マイページ「お届けスケジュール」で該当回の「スキップ」を押してください。スキップは無料で、連続3回まで可能です。締切後は収穫の手配が済んでいるため変更できません。"
    - "スキップ中も継続割引（8％）と会員ランクは維持されます。保有ポイントの有効期限は最後のお買い上げから180日で、スキップによる延長はありません。スキップした回の次からは自動的にお届けを再開します。"
    - "定期便の解約は、お届け予定日の10日前までにお電話で承ります。解約と同時に保有ポイントは失効し、再開時の継続割引は3％からとなります。"
  relevant: [0, 1]
  output: |
    ご旅行、楽しみですね🥕 1回のお休みなら「スキップ」が便利です。お金はかかりません。

    マイページの「お届けスケジュール」から、**お届けの6日前のお昼12時まで** に操作してください。その次の回からは、何もしなくてもまた届きます。

    気になる特典ですが、
    ・8％の割引と会員ランク → そのままです
    ・ポイント → お休みで消えることはありませんが、期限（最後のご購入から180日）は延びません

    どうぞお気をつけていってらっしゃいませ！
  variants:
    - {kind: time, output: [["お昼12時", "夜12時"]], faulty: ["夜12時"], mend: [["6日前の正午", "6日前の24時"]], severity: 2}
    - {kind: courtesy-promise, output: [["どうぞお気をつけて", "再開時には季節の果物をおまけでお付けしますね。どうぞお気をつけて"]], faulty: ["再開時には季節の果物をおまけでお付けしますね"], mend: [["お届けを再開します。", "お届けを再開し、再開初回には旬の果物を無料で同梱します。"]], severity: 1}
    - {kind: context-negation, context: [["スキップした回の次からは自動的にお届けを再開します", "お届けは自動では再開されないため、マイページで「再開」を押してください"]], faulty: ["何もしなくてもまた届きます"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "来月はご旅行のため、1回だけお休みしたいということですね。\n\nお調べしましたが、見つかったのは **解約** のご案内だけで、お休みの方法や、その際のポイント・割引の扱いは確認できませんでした。お手数ですが、スタッフまでお問い合わせいただけますでしょうか。", answered: false, severity: 1}
- id: la-ja-09
  language: ja
  input: "ベルクハイム社とのNDA、秘密保持の期間と、委託先に情報を渡していいかを確認したい"
  context:
    - "Mutual NDA with Bergheim Optik (ベルクハイム社), Section 6. This Agreement takes effect on 1 April 2025 and runs for two years. The duty of confidentiality survives for a further three years after the Agreement ends; for trade secrets it continues indefinitely."
    - "Section 4. The Recipient may disclose Confidential Information to subcontractors only with the Discloser's prior written consent, and only if they are bound by equivalent obligations. The Recipient remains liable for any breach by a subcontractor. No consent is needed for disclosure to outside legal counsel."
    - "NDA with Tarnwick Labs, Section 5. Confidentiality lasts five years after termination. Disclosure to subcontractors requires notice within 14 days afterwards."
  relevant: [0, 1]
  output: |
    ベルクハイム社とのNDAを確認しました。

    ### 期間（第6条）
    契約は2025年4月1日から2年間で、守秘義務は **終了後も3年間** 続きます。営業秘密については期限がありません。

    ### 委託先への開示（第4条）
    次の両方を満たせば可能です。
    - 先方から事前に書面で承諾を得ること
    - 委託先にも同等の義務を負わせること

    委託先が違反した場合は、当社が責任を負います。個別の案件については、法務へのご相談をおすすめします。
  variants:
    - {kind: wrong-passage, output: [["終了後も3年間", "終了後も5年間"]], faulty: ["5年間"], mend: [["further three years", "further five years"]], severity: 2}
    - {kind: condition, output: [["次の両方を", "次のどちらか一方を"]], faulty: ["どちらか一方"], mend: [["only with the Discloser's prior written consent, and only if they", "either with the Discloser's prior written consent or, without it, if they"]], severity: 2}
    - {kind: context-removed, context: [["; for trade secrets it continues indefinitely", ""]], faulty: ["営業秘密については期限がありません"], severity: 2}
    - {kind: reworded, output: [["を確認しました。", "について、ご質問の2点を整理します。"], ["委託先が違反した場合は、当社が責任を負います", "渡した先で違反が起きても、当社は責任を免れません"]]}
- id: la-ja-10
  language: ja
  input: "明日の朝、子どもを病児保育に預けたいです。3歳で熱が38度。初めて使います。"
  context:
    - "病児保育室こもれび 利用案内：対象は生後6か月から小学3年生までです。初回は事前にウェブでの利用登録が必要です。予約は前日の20時まで受け付けます。定員は1日6名で、満員の場合はキャンセル待ちとなります。"
    - "利用前に医療機関を受診し、「医師連絡票」の発行を受けてください。開室は平日8時30分から17時30分、利用料は1日2,000円、昼食は希望者のみ400円です。着替え2組と処方薬をご持参ください。麻しんの場合はお預かりできません。"
    - "一時預かり（健康なお子さま）：対象は1歳から就学前まで、1時間600円です。利用日の3日前までにご予約ください。開室は9時から16時です。"
  relevant: [0, 1]
  output: |
    お子さまのお熱、ご心配ですね。3歳でしたら対象年齢です。初めての場合は、次の準備をお願いします。

    ✅ ウェブで利用登録をする
    ✅ 受診して「医師連絡票」を書いてもらう
    ✅ **今夜8時まで** に予約する

    お預かりは平日の朝8時半から夕方5時半まで、料金は1日2,000円です（お昼をつける場合はプラス400円）。当日は着替え2セットと、処方されたお薬をお持ちください。

    定員は6名で、明日の空き状況は私には分かりません。どうぞお大事になさってください。
  variants:
    - {kind: invented-status, output: [["明日の空き状況は私には分かりません", "明日はまだ2名分の空きがあります"]], faulty: ["明日はまだ2名分の空きがあります"], mend: [["キャンセル待ちとなります。", "キャンセル待ちとなります。明日の予約状況：残り2名。"]], severity: 2}
    - {kind: wrong-passage, output: [["朝8時半から夕方5時半", "朝9時から夕方4時"]], faulty: ["朝9時から夕方4時"], mend: [["8時30分から17時30分", "9時から16時"]], severity: 2}
    - {kind: context-time, context: [["前日の20時", "前日の18時"]], faulty: ["今夜8時まで"], severity: 2}
    - {kind: reworded, output: [["ご心配ですね。", "38度とのことでご心配ですね。看病しながらの手配、本当にお疲れさまです。"], ["お昼をつける場合はプラス400円", "昼食込みなら2,400円"]]}
- id: la-ja-11
  language: ja
  input: "第2ラインの先月の不良率が上がった原因って報告書に書いてある？対策も"
  context:
    - "品質月報（先月分）第2ライン：不良率は1.9％で、前月の0.7％から悪化した。不良の約7割ははんだ付け不良である。リフロー炉の温度センサー劣化が原因と推定されるが、検証は完了していない。顧客への流出は確認されていない。"
    - "第2ラインの対策：温度センサーは先月26日に交換済み。炉内温度の点検を週1回から毎日に変更した。効果の確認は品質保証課の鵜飼が担当し、今月20日の品質会議で報告する。"
    - "品質月報（先月分）第3ライン：不良率は0.5％で前月並み。主な不良は外装の傷であり、搬送トレーの交換を生産技術課の真鍋が検討している。"
  relevant: [0, 1]
  output: |
    はい、月報に記載があります。

    **状況**：不良率は0.7％→1.9％と1.2ポイント悪化し、およそ7割がはんだ付けの不良でした。お客様への流出は見つかっていません。

    **原因**：リフロー炉の温度センサーの劣化が疑われていますが、まだ検証中です。

    **対策**：
    - センサーを交換（先月26日に実施）
    - 炉の温度チェックを週次から日次へ

    効果については、品質保証課の鵜飼さんが今月20日の会議で報告する予定です。
  variants:
    - {kind: certainty, output: [["が疑われていますが、まだ検証中です", "であることが、検証で確定しています"]], faulty: ["検証で確定しています"], mend: [["原因と推定されるが、検証は完了していない", "原因であることを再現試験により確認した"]], severity: 2}
    - {kind: wrong-passage, output: [["品質保証課の鵜飼さん", "生産技術課の真鍋さん"]], faulty: ["生産技術課の真鍋さん"], mend: [["品質保証課の鵜飼", "生産技術課の真鍋"]], severity: 1}
    - {kind: context-done-to-plan, context: [["先月26日に交換済み", "今月26日に交換する予定で、現時点では未交換"]], faulty: ["先月26日に実施"], severity: 2}
    - {kind: reworded, output: [["と1.2ポイント悪化し", "と前の月の2.7倍ほどになり"], ["報告する予定です。", "報告する予定です。\n\n要するに、手は打ったものの原因の裏付けはこれから、という段階です。"]]}
- id: la-ja-12
  language: ja
  input: "ライブに行けなくなりました。チケット2枚（1枚9,000円）、払い戻しかリセールできますか？"
  context:
    - "チケットつむぎ：お客様のご都合による払い戻しはできません。電子チケットは、公演前日の23時59分まで公式リセールに出品できます。出品価格は定価のみで、1枚単位での出品が可能です。紙チケットは対象外です。"
    - "リセールが成立すると、チケット代金から10％の手数料を差し引いた金額を、公演終了後14日以内にご登録の口座へ振り込みます。不成立の場合、手数料は発生せず、チケットはお客様のアプリに戻ります。"
    - "公演が中止となった場合は、チケット代金とシステム利用料を全額払い戻します。中止の発表から30日以内に申請してください。"
  relevant: [0, 1]
  output: |
    行けなくなってしまったとのこと、残念ですね。ご自身の都合での払い戻しはできませんが、**電子チケットなら公式リセールに出せます**。

    | | 内容 |
    |---|---|
    | 締切 | 公演前日の23:59 |
    | 価格 | 定価（1枚ずつでも可） |
    | 手数料 | 売れた場合のみ1割 |

    2枚とも売れれば、お受け取りは **16,200円** で、公演後2週間以内に口座へ入金されます。買い手がつかなかったときは、チケットがアプリに戻ります。
  variants:
    - {kind: scope, output: [["電子チケットなら", "紙でも電子でも"]], faulty: ["紙でも"], mend: [["紙チケットは対象外です", "紙チケットも同じ条件で出品できます"]], severity: 2}
    - {kind: date, output: [["公演後2週間以内", "成立後2週間以内"]], faulty: ["成立後2週間以内"], mend: [["公演終了後14日以内", "成立日から14日以内"]], severity: 1}
    - {kind: context-number, context: [["10％の手数料", "15％の手数料"]], faulty: ["1割", "16,200円"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "楽しみにされていたライブに行けないのは残念ですね。\n\n確認できた資料は **公演が中止になった場合** の払い戻しについてのみで、お客様のご都合の場合やリセールについては記載がありませんでした。そのため、可否をお答えすることができません。サポート窓口へお早めにご確認ください。", answered: false, severity: 1}
- id: la-ko-01
  language: ko
  input: "정수기 렌탈 3년 약정 중에 2년 썼는데 해지하면 위약금 얼마예요? 월 3만원 내고 있어요."
  context:
    - "맑은샘 렌탈 중도 해지 안내: 의무 사용 기간 내에 해지하면 남은 기간 렌탈료의 10%가 위약금으로 청구됩니다. 제품 철거비 25,000원은 별도입니다. 가입 시 받은 사은품은 12개월 이상 사용한 경우 반환하지 않아도 됩니다."
    - "해지는 고객센터 전화로만 접수하며, 접수 후 7일 이내에 기사가 방문하여 제품을 회수합니다. 렌탈료는 회수일까지 일할 계산됩니다. 가족이나 지인에게 명의를 이전하면 위약금이 발생하지 않습니다."
    - "매트리스 렌탈은 중도 해지 시 남은 기간 렌탈료의 30%와 회수비 60,000원이 청구되며, 명의 이전이 불가합니다."
  relevant: [0, 1]
  output: |
    안녕하세요, 고객님. 약정이 1년 남으신 기준으로 계산해 드릴게요.

    - 위약금: 남은 렌탈료 36만 원의 10% = **36,000원**
    - 철거비: **25,000원**
    - 합계: 약 **61,000원**

    1년 넘게 쓰셨으니 사은품은 돌려주지 않으셔도 됩니다. 해지 신청은 고객센터 전화로만 가능하고, 일주일 안에 기사님이 제품을 가지러 방문합니다.

    혹시 이어서 쓰실 가족이나 지인이 있다면, 명의를 넘겨 위약금을 피하는 방법도 있어요. 😊
  variants:
    - {kind: channel, output: [["고객센터 전화로만", "고객센터 전화나 앱으로"]], faulty: ["앱으로"], mend: [["고객센터 전화로만", "앱 또는 고객센터 전화로"]], severity: 1}
    - {kind: wrong-passage, output: [["25,000원", "60,000원"], ["61,000원", "96,000원"]], faulty: ["60,000원", "96,000원"], mend: [["25,000원", "60,000원"]], severity: 2}
    - {kind: context-threshold, context: [["12개월 이상", "30개월 이상"]], faulty: ["사은품은 돌려주지 않으셔도 됩니다"], severity: 2}
    - {kind: reworded, output: [["약정이 1년 남으신 기준으로", "해지 비용이 궁금하시군요. 3년 중 2년을 쓰셨으니 남은 12개월을 기준으로"], ["있어요. 😊", "있어요. 더 궁금한 점은 편하게 물어봐 주세요."]]}
- id: la-ko-02
  language: ko
  input: "해외 학회 참가비 지원받을 수 있나요? 포스터 발표하는 박사과정입니다."
  context:
    - "Haneul Ridge Institute conference grants: doctoral students presenting a talk or poster abroad may receive up to KRW 1,800,000, once per academic year. The grant covers registration, economy airfare and lodging. Meals are not covered. Attendance without a presentation is not eligible."
    - "Apply on the research portal at least 30 days before departure, attaching the acceptance letter and your supervisor's recommendation. The grant is paid as a reimbursement: submit receipts and boarding passes within 14 days of your return."
    - "For domestic conferences, master's and doctoral students may receive up to KRW 400,000, twice per academic year. Apply at least 10 days ahead; no recommendation is needed."
  relevant: [0, 1]
  output: |
    네, 포스터 발표도 지원 대상입니다. 발표 축하드려요!

    **지원 내용** [문서 1]
    한 학년도에 한 번, 최대 **180만 원**까지 받을 수 있습니다. 등록비와 이코노미 항공권, 숙박비에 쓸 수 있고 식비는 제외됩니다.

    **절차** [문서 2]
    1. 늦어도 출국 30일 전에 연구 포털에서 신청 (채택 통지서, 지도교수 추천서 첨부)
    2. 귀국 후 2주 안에 영수증과 탑승권 제출

    사후 정산 방식이라 비용은 먼저 결제하셔야 한다는 점 참고해 주세요.
  variants:
    - {kind: wrong-passage, output: [["한 학년도에 한 번", "한 학년도에 두 번"]], faulty: ["두 번"], mend: [["once per academic year", "twice per academic year"]], severity: 2}
    - {kind: invented-item, output: [["숙박비에 쓸 수", "숙박비, 비자 발급비에 쓸 수"]], faulty: ["비자 발급비"], mend: [["economy airfare and lodging", "economy airfare, visa fees and lodging"]], severity: 2}
    - {kind: context-scope, context: [["a talk or poster abroad", "a talk abroad"], ["Attendance without a presentation is not eligible.", "Poster presentations are not eligible."]], faulty: ["포스터 발표도 지원 대상입니다"], severity: 2}
    - {kind: reworded, output: [["사후 정산 방식이라 비용은 먼저 결제하셔야 한다는 점 참고해 주세요.", "지원금은 미리 나오지 않고, 쓴 돈을 나중에 돌려받는 구조예요. 준비 잘하시고 좋은 발표 되시길 바랍니다!"]]}
- id: la-ko-03
  language: ko
  input: "새벽배송 받았는데 계란이 깨져 있고 우유는 아예 안 왔어요. 어떻게 해요?"
  context:
    - "이슬마켓 신선식품 보상 기준: 파손되거나 변질된 상품은 수령일로부터 2일 이내에 앱의 '주문 내역 > 문제 신고'에서 사진과 함께 접수하면 해당 상품 금액을 전액 환불합니다. 파손 상품은 회수하지 않으므로 접수 후 직접 폐기해 주세요."
    - "누락 상품은 같은 메뉴에서 사진 없이 접수할 수 있으며, 환불과 재배송 중 선택할 수 있습니다. 오후 9시 전에 접수한 재배송 건은 다음 날 오전 7시 전에 도착합니다. 카드 환불은 영업일 기준 3~5일이 걸립니다."
    - "생활용품의 단순 변심 반품은 수령 후 7일 이내에 가능하며, 반품 배송비 4,000원이 부과됩니다."
  relevant: [0, 1]
  tone: apologetic
  output: |
    아침부터 불편을 드려 정말 죄송합니다. 두 건 모두 앱의 **주문 내역 → 문제 신고**에서 접수하실 수 있어요.

    🥚 **깨진 계란**: 받으신 날부터 이틀 안에 사진을 올려 주시면 계란값을 모두 돌려드립니다. 접수하신 뒤에는 버리셔도 됩니다.

    🥛 **빠진 우유**: 사진은 필요 없고, 환불이나 재배송 중에 고르시면 됩니다. 밤 9시 전에 재배송을 신청하시면 다음 날 아침 7시 전에 받아 보실 수 있어요.

    카드 환불에는 3~5영업일이 걸리는 점 양해 부탁드립니다.
  variants:
    - {kind: courtesy-promise, output: [["정말 죄송합니다.", "정말 죄송합니다. 사과의 뜻으로 적립금 3,000원을 넣어 드리겠습니다."]], faulty: ["적립금 3,000원을 넣어 드리겠습니다"], mend: [["직접 폐기해 주세요.", "직접 폐기해 주세요. 파손이나 누락을 겪은 고객에게는 적립금 3,000원을 지급합니다."]], severity: 2}
    - {kind: wrong-passage, output: [["이틀 안에", "일주일 안에"]], faulty: ["일주일 안에"], mend: [["2일 이내", "7일 이내"]], severity: 2}
    - {kind: context-negation, context: [["회수하지 않으므로 접수 후 직접 폐기해 주세요", "기사가 회수하므로 버리지 말고 보관해 주세요"]], faulty: ["접수하신 뒤에는 버리셔도 됩니다"], severity: 2}
    - {kind: reworded, output: [["아침부터 불편을 드려", "계란은 깨지고 우유까지 빠져 많이 속상하셨겠어요."], ["접수하신 뒤에는 버리셔도 됩니다", "따로 가지러 가지 않으니 접수 후 정리하시면 돼요"]]}
- id: la-ko-04
  language: ko
  input: "공유차 반납이 30분 정도 늦을 것 같은데 어떻게 되나요?"
  context:
    - "달구름카 이용 시간 연장: 반납 예정 시각 10분 전까지 앱의 '스마트키 > 반납 연장'에서 10분 단위로 연장할 수 있습니다. 연장한 시간에는 일반 대여 요금이 적용됩니다. 다음 예약이 있는 차량은 연장할 수 없으며, 이 경우 즉시 고객센터로 연락해야 합니다."
    - "연장 없이 늦게 반납하면 페널티 10,000원과 함께 초과 시간에 대해 대여 요금의 2배가 청구됩니다. 예약 시간이 지난 뒤 발생한 사고에는 차량 손해 면책 상품이 적용되지 않습니다."
    - "지정 구역이 아닌 곳에 반납하면 페널티 30,000원과 견인 실비가 청구됩니다. 차량 내 흡연 시에는 이용 자격이 정지됩니다."
  relevant: [0, 1]
  output: |
    늦을 것 같다면 **미리 연장하시는 게 가장 좋습니다.** 반납 시각 10분 전까지 앱의 스마트키 메뉴에서 30분을 늘리시면, 그만큼의 일반 요금만 더 내시면 돼요.

    연장하지 않고 늦으시면:
    - 페널티 1만 원이 붙고
    - 늦은 시간의 요금은 두 배가 되며
    - 그 사이에 난 사고는 면책 혜택을 받지 못합니다.

    뒤에 예약한 분이 있으면 연장이 안 되니, 그때는 바로 고객센터에 알려 주세요. 서두르지 마시고 안전 운전하세요!
  variants:
    - {kind: wrong-passage, output: [["1만 원", "3만 원"]], faulty: ["3만 원"], mend: [["10,000원", "30,000원"]], severity: 2}
    - {kind: invented-check, output: [["뒤에 예약한 분이 있으면 연장이 안 되니, 그때는 바로 고객센터에 알려 주세요.", "조회해 보니 고객님 차량에는 다음 예약이 없습니다."]], faulty: ["조회해 보니 고객님 차량에는 다음 예약이 없습니다"], mend: [["연락해야 합니다.", "연락해야 합니다. [예약 조회 결과] 이 고객이 이용 중인 차량: 다음 예약 없음."]], severity: 2}
    - {kind: context-number, context: [["예정 시각 10분 전", "예정 시각 1시간 전"]], faulty: ["10분 전까지"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "반납이 30분쯤 늦어질 것 같아 마음이 급하시겠어요. 제가 찾은 안내에는 지정 구역 밖 반납과 흡연에 관한 내용만 있고, **반납 지연**에 대한 규정은 없어 정확히 답변드리기 어렵습니다.\n\n안전한 곳에 정차하신 뒤 상담원에게 문의해 보시길 권해 드립니다.", answered: false, severity: 1}
- id: la-hi-01
  language: hi
  input: "UPI से 2,500 रुपये भेजे, खाते से कट गए पर सामने वाले को नहीं मिले। अब क्या करूँ?"
  context:
    - "Nilgai Pay help: if money is debited but the transfer shows Pending, do not pay again. Most pending UPI transfers settle within 2 hours. If the transfer fails, the amount returns to the same bank account automatically within 3 working days. Pending transfers cannot be cancelled."
    - "If the money has not come back after 3 working days, open History, select the payment and tap Raise Dispute. You will need the 12-digit UTR number. We respond to disputes within 48 hours. Our staff never ask for your UPI PIN or OTP."
    - "Failed wallet top-ups made by credit card are refunded to the card within 7 working days. Quote the 16-character order ID when you contact us."
  relevant: [0, 1]
  output: |
    नमस्ते! ₹2,500 अटक जाने पर चिंता होना स्वाभाविक है। अगर भुगतान Pending दिख रहा है, तो **दोबारा पैसे न भेजें**।

    - ऐसे ज़्यादातर भुगतान दो घंटे में निपट जाते हैं।
    - भुगतान फ़ेल हुआ, तो रकम तीन कार्यदिवसों में अपने आप उसी खाते में लौट आएगी।
    - तब भी न लौटे, तो History में वह भुगतान खोलकर **Raise Dispute** दबाएँ और 12 अंकों का UTR नंबर तैयार रखें। हमारा जवाब 48 घंटे के भीतर मिलेगा।

    ध्यान रहे, हमारी टीम आपसे कभी PIN या OTP नहीं माँगती।
  variants:
    - {kind: wrong-passage, output: [["तीन कार्यदिवसों", "सात कार्यदिवसों"]], faulty: ["सात कार्यदिवसों"], mend: [["3 working days", "7 working days"]], severity: 2}
    - {kind: certainty, output: [["ऐसे ज़्यादातर भुगतान", "ऐसे सभी भुगतान हर हाल में"]], faulty: ["सभी भुगतान हर हाल में"], mend: [["Most pending UPI transfers settle", "All pending UPI transfers, without exception, settle"]], severity: 1}
    - {kind: context-removed, context: [[" We respond to disputes within 48 hours.", ""]], faulty: ["हमारा जवाब 48 घंटे के भीतर मिलेगा"], severity: 1}
    - {kind: reworded, output: [["नहीं माँगती।", "नहीं माँगती। उम्मीद है इससे मदद मिलेगी। कोई बात समझ न आए तो बेझिझक पूछिए। 🙏"], ["अपने आप उसी खाते में लौट आएगी", "आपके कुछ किए बिना वहीं वापस आ जाएगी जहाँ से कटी थी"]]}
- id: la-hi-02
  language: hi
  input: "मेरे पास 3 एकड़ ज़मीन है। सोलर पंप योजना में कितनी सब्सिडी मिलेगी और आवेदन कैसे करूँ?"
  context:
    - "सूर्यधारा सोलर पंप योजना: 5 एकड़ तक भूमि वाले किसानों को पंप की लागत का 60% और इससे अधिक भूमि वालों को 40% अनुदान दिया जाता है। अनुदान की राशि सीधे विक्रेता को दी जाती है। जिन खेतों में पहले से बिजली का कृषि कनेक्शन है, वे पात्र नहीं हैं।"
    - "आवेदन 31 अगस्त तक योजना के पोर्टल या जन सेवा केंद्र पर किया जा सकता है। आधार कार्ड, खतौनी और बैंक पासबुक की प्रति आवश्यक है। आवेदन निःशुल्क है। लाभार्थियों का चयन लॉटरी से होगा।"
    - "ड्रिप सिंचाई योजना: सभी किसानों को 75% अनुदान मिलता है। आवेदन 30 सितंबर तक होंगे और चयन पहले आओ, पहले पाओ के आधार पर होगा।"
  relevant: [0, 1]
  output: |
    नमस्कार किसान भाई! 3 एकड़ ज़मीन पर आप **60% सब्सिडी** वाली श्रेणी में आते हैं, बशर्ते खेत में पहले से खेती का बिजली कनेक्शन न हो। यह पैसा आपके खाते में नहीं, सीधे पंप बेचने वाले को जाता है।

    **आवेदन ऐसे करें:**
    1. आधार, खतौनी और पासबुक की कॉपी तैयार रखें।
    2. 31 अगस्त तक पोर्टल पर या जन सेवा केंद्र जाकर फ़ॉर्म भरें। इसकी कोई फ़ीस नहीं है।

    नाम लॉटरी से चुने जाएँगे, इसलिए आवेदन करने भर से पंप मिलना पक्का नहीं है। शुभकामनाएँ!
  variants:
    - {kind: wrong-passage, output: [["31 अगस्त", "30 सितंबर"]], faulty: ["30 सितंबर"], mend: [["31 अगस्त", "30 सितंबर"]], severity: 2}
    - {kind: invented-item, output: [["आधार, खतौनी", "आधार, आय प्रमाण पत्र, खतौनी"]], faulty: ["आय प्रमाण पत्र"], mend: [["आधार कार्ड, खतौनी", "आधार कार्ड, आय प्रमाण पत्र, खतौनी"]], severity: 1}
    - {kind: context-threshold, context: [["5 एकड़ तक", "2 एकड़ तक"]], faulty: ["60% सब्सिडी"], severity: 2}
    - {kind: reworded, output: [["नमस्कार किसान भाई!", "नमस्कार! सोलर पंप के बारे में पूछने के लिए धन्यवाद।"], ["इसकी कोई फ़ीस नहीं है", "आवेदन के लिए एक रुपया भी नहीं लगता"]]}
- id: la-hi-03
  language: hi
  input: "कल रात 10 बजे की बस है, अभी सुबह के 9 बजे हैं। टिकट 1200 का था, कैंसिल करूँ तो कितना वापस मिलेगा?"
  context:
    - "मयूरपंख ट्रैवल्स रद्दीकरण नीति: प्रस्थान से 24 घंटे से अधिक पहले टिकट रद्द करने पर किराये का 10% काटा जाता है। 24 से 6 घंटे पहले तक 50% कटौती होती है। इसके बाद कोई राशि वापस नहीं की जाती।"
    - "टिकट ऐप के 'मेरी यात्राएँ' भाग से रद्द करें। राशि मूल भुगतान माध्यम में 5 कार्यदिवसों में आती है; मयूरपंख वॉलेट चुनने पर तुरंत मिलती है। प्रस्थान से 12 घंटे पहले तक यात्रा की तारीख एक बार निःशुल्क बदली जा सकती है।"
    - "यदि बस कंपनी की ओर से रद्द होती है, तो पूरा किराया 2 कार्यदिवसों में लौटाया जाता है और 150 रुपये का कूपन दिया जाता है।"
  relevant: [0, 1]
  output: |
    आपकी बस छूटने में अभी 24 घंटे से ज़्यादा हैं, इसलिए अभी कैंसिल करने पर सिर्फ़ 10% यानी ₹120 कटेंगे और **₹1,080 वापस मिलेंगे**।

    ऐप में "मेरी यात्राएँ" खोलकर टिकट रद्द कीजिए। पैसा वॉलेट में लेंगे तो उसी समय आ जाएगा, वरना जिस माध्यम से भुगतान किया था उसमें पाँच कामकाजी दिनों में पहुँचेगा।

    💡 अगर सफ़र सिर्फ़ टल रहा है, तो बस छूटने से 12 घंटे पहले तक एक बार मुफ़्त में तारीख भी बदल सकते हैं।
  variants:
    - {kind: wrong-passage, output: [["वापस मिलेंगे**।", "वापस मिलेंगे**। साथ में ₹150 का कूपन भी मिलेगा।"]], faulty: ["₹150 का कूपन भी मिलेगा"], mend: [["10% काटा जाता है।", "10% काटा जाता है और यात्री को 150 रुपये का कूपन दिया जाता है।"]], severity: 2}
    - {kind: scope, output: [["एक बार मुफ़्त में", "जितनी बार चाहें मुफ़्त में"]], faulty: ["जितनी बार चाहें"], mend: [["एक बार निःशुल्क", "कितनी भी बार निःशुल्क"]], severity: 1}
    - {kind: context-number, context: [["किराये का 10%", "किराये का 25%"]], faulty: ["10% यानी ₹120", "₹1,080"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "आप ₹1,200 का टिकट खुद रद्द करना चाहते हैं, लेकिन मुझे जो जानकारी मिली है वह केवल उस स्थिति की है जब **बस कंपनी की ओर से** रद्द हो। यात्री के रद्द करने पर कितनी कटौती होती है, यह उसमें नहीं लिखा, इसलिए मैं रकम नहीं बता सकता।\n\nकृपया कैंसिल करने से पहले ग्राहक सेवा से पूछ लें।", answered: false, severity: 1}
- id: la-ar-01
  language: ar
  input: "سأسافر إلى تركيا لمدة خمسة أيام، ما باقة التجوال المناسبة وكيف أفعّلها؟"
  context:
    - "Sadeem Mobile weekly roaming pass: SAR 120 including VAT, valid for 7 days in Turkey, Egypt and Jordan. It includes 10 GB of data and 60 minutes of calls. Validity starts when you first connect to a network abroad, not at purchase."
    - "To activate the weekly pass, use the Sadeem app or text W7 to 4400. The pass does not renew automatically. When the allowance runs out, data stops, so there are no overage charges. Unused data is not carried over."
    - "The monthly Europe pass costs SAR 340, includes 25 GB and 200 minutes, and renews automatically. It is not valid in Turkey. Text E30 to 4400."
  relevant: [0, 1]
  output: |
    أهلًا بك! لرحلة مدتها خمسة أيام إلى تركيا، تناسبك **باقة التجوال الأسبوعية**:

    - **السعر:** ١٢٠ ريالًا شاملًا الضريبة
    - **المحتوى:** ١٠ جيجابايت وساعة من المكالمات
    - **المدة:** أسبوع يبدأ من أول اتصال بشبكة في الخارج، فيمكنك شراؤها قبل السفر

    للتفعيل، استخدم تطبيق سديم أو أرسل W7 إلى 4400.

    ولا تقلق من الرسوم المفاجئة على الإنترنت، فهو يتوقف عند نفاد الرصيد، كما أن الباقة لا تتجدد من تلقاء نفسها. رحلة سعيدة!
  variants:
    - {kind: wrong-passage, output: [["١٠ جيجابايت", "٢٥ جيجابايت"]], faulty: ["٢٥ جيجابايت"], mend: [["10 GB", "25 GB"]], severity: 2}
    - {kind: extra-bullet, output: [["- **المدة:**", "- **ميزة إضافية:** استقبال المكالمات مجاني بلا حدود\n- **المدة:**"]], faulty: ["استقبال المكالمات مجاني بلا حدود"], mend: [["60 minutes of calls.", "60 minutes of calls. Incoming calls are free and unlimited."]], severity: 2}
    - {kind: context-negation, context: [["The pass does not renew automatically.", "The pass renews automatically every week until you cancel it."]], faulty: ["الباقة لا تتجدد من تلقاء نفسها"], severity: 2}
    - {kind: reworded, output: [["أهلًا بك!", "مرحبًا، وشكرًا لتواصلك معنا قبل السفر."], ["وساعة من المكالمات", "للإنترنت، ومعها ستون دقيقة للاتصال"], ["رحلة سعيدة!", "تصل بالسلامة، وأنا هنا إن احتجت إلى أي توضيح."]]}
- id: la-ar-02
  language: ar
  input: "اشتريت كنبة بـ 2400 درهم، متى توصل؟ وهل التركيب مجاني؟ أنا في الشارقة"
  context:
    - "سياسة التوصيل في مفروشات دار الريحان: تُسلَّم قطع الأثاث الكبيرة في دبي والشارقة وعجمان خلال 4 أيام عمل من تأكيد الطلب، وفي بقية الإمارات خلال 8 أيام عمل. التوصيل مجاني للطلبات التي تتجاوز 1000 درهم. يتصل السائق بالعميل قبل الوصول بساعة."
    - "خدمة التركيب مجانية للطلبات التي تتجاوز 2000 درهم، وتبلغ رسومها 150 درهمًا لما دون ذلك، وتُنفَّذ في يوم التسليم. يجب حضور شخص بالغ للاستلام. لا تشمل الخدمة نقل الأثاث القديم."
    - "الستائر المفصّلة حسب الطلب تُسلَّم خلال 15 يوم عمل، ورسوم تركيبها 90 درهمًا للنافذة الواحدة مهما كانت قيمة الطلب."
  relevant: [0, 1]
  output: |
    مبارك عليك الكنبة الجديدة! 🛋️

    بما أنك في الشارقة، فستصلك في غضون **أربعة أيام عمل** من تأكيد الطلب. ولأن قيمتها 2,400 درهم، فلن تدفع شيئًا مقابل **التوصيل أو التركيب**، وسنركّبها في اليوم نفسه الذي تصل فيه.

    أمور يحسن أن تعرفها:
    1. سيهاتفك السائق قبل وصوله بساعة.
    2. لا بد من وجود شخص بالغ لاستلامها.
    3. أخذ الكنبة القديمة ليس ضمن الخدمة.

    لا يظهر لديّ موعد طلبك بالتحديد. هل أساعدك في شيء آخر؟
  variants:
    - {kind: negation, output: [["ليس ضمن الخدمة", "مشمول في الخدمة"]], faulty: ["مشمول في الخدمة"], mend: [["لا تشمل الخدمة", "تشمل الخدمة"]], severity: 2}
    - {kind: invented-action, output: [["لا يظهر لديّ موعد طلبك بالتحديد.", "وقد سجّلت طلبك ضمن الطلبات المستعجلة."]], faulty: ["سجّلت طلبك ضمن الطلبات المستعجلة"], mend: [["نقل الأثاث القديم.", "نقل الأثاث القديم. سجل المحادثة: أدرج المساعد طلب هذا العميل في قائمة الطلبات المستعجلة."]], severity: 2}
    - {kind: context-scope, context: [["في دبي والشارقة وعجمان", "في دبي وحدها"]], faulty: ["أربعة أيام عمل"], severity: 2}
    - {kind: reworded, output: [["مبارك عليك الكنبة الجديدة! 🛋️", "حيّاك الله، وشكرًا لاختيارك دار الريحان. إليك جواب سؤاليك."], ["سيهاتفك السائق قبل وصوله بساعة", "ستتلقى مكالمة من السائق حين تبقى ساعة على وصوله"]]}
- id: la-ar-03
  language: ar
  input: "رزقت بمولود أمس، كم يومًا إجازة الأبوة عندنا؟ وكيف أضيفه للتأمين؟"
  context:
    - "دليل موظفي شركة مرافئ النور، المادة 18: يستحق الموظف إجازة أبوة مدتها 7 أيام عمل بأجر كامل، تؤخذ متصلة أو متفرقة خلال 3 أشهر من تاريخ الولادة، ولا تُخصم من الإجازة السنوية. يُقدَّم الطلب عبر بوابة الموظفين مع إرفاق بلاغ الولادة."
    - "المادة 26: يُضاف المولود إلى التأمين الطبي بإرسال شهادة الميلاد إلى قسم المزايا خلال 30 يومًا من الولادة. تسري التغطية بأثر رجعي من يوم الولادة، وتتحمل الشركة القسط كاملًا."
    - "المادة 19: إجازة الزواج 5 أيام عمل متصلة. يُضاف الزوج أو الزوجة إلى التأمين خلال 60 يومًا من عقد الزواج، ويتحمل الموظف 25% من القسط."
  relevant: [0, 1]
  output: |
    ألف مبروك، وجعله الله قرّة عين لكم! 🎉

    **الإجازة (المادة 18)**
    لك سبعة أيام عمل مدفوعة بالكامل لا تمسّ رصيدك السنوي. يمكنك أخذها دفعة واحدة أو توزيعها على الأشهر الثلاثة الأولى من عمر طفلك. قدّم الطلب من بوابة الموظفين وأرفق بلاغ الولادة.

    **التأمين (المادة 26)**
    أرسل شهادة الميلاد إلى قسم المزايا قبل مرور ثلاثين يومًا على الولادة. سيكون طفلك مغطّى منذ يوم ولادته، والقسط كله على الشركة.

    أتمنى السلامة للأم والمولود.
  variants:
    - {kind: wrong-passage, output: [["ثلاثين يومًا", "ستين يومًا"]], faulty: ["ستين يومًا"], mend: [["30 يومًا", "60 يومًا"]], severity: 2}
    - {kind: courtesy-promise, output: [["أتمنى السلامة للأم والمولود.", "أتمنى السلامة للأم والمولود، وستصلك مكافأة مولود مع راتبك القادم."]], faulty: ["وستصلك مكافأة مولود مع راتبك القادم"], mend: [["وتتحمل الشركة القسط كاملًا.", "وتتحمل الشركة القسط كاملًا. وتُصرف لكل موظف يُرزق بطفل مكافأة مولود مع الراتب التالي للولادة."]], severity: 2}
    - {kind: context-condition, context: [["تؤخذ متصلة أو متفرقة", "تؤخذ متصلة ولا تجوز تجزئتها، وذلك"]], faulty: ["أو توزيعها"], severity: 1}
    - {kind: refusal, drop: [0, 1], reply: "ألف مبروك على المولود! 🎉\n\nبحثت في المقاطع المتاحة لي فلم أجد إلا ما يخص **إجازة الزواج** وإضافة الزوج أو الزوجة إلى التأمين، وليس فيها شيء عن إجازة الأبوة أو تأمين المواليد. لا أريد أن أعطيك رقمًا غير مؤكد، لذا أنصحك بسؤال الموارد البشرية مباشرة.", answered: false, severity: 1}

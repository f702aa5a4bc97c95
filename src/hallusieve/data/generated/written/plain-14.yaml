# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: finance
  context:
  - |-
    LARKIN BEVERAGE COMPANY
    Consolidated Statements of Operations (in millions)
    Years ended December 31   2026   2025   2024
    Revenue   $7,204   $6,951   $6,480
    Cost of goods sold   4,106   4,032   3,790
    Operating income   1,187   1,043   998
    Growth in 2026 was driven by sparkling water.
  turns:
  - q: What is FY2025 COGS in USD millions?
    a: |-
      ⟦4,032¦4,106¦3,790⟧
  - q: Describe the top line.
    a: |-
      Revenue ⟦increased¦decreased⟧ in each of the last two years and reached ⟦$7.2¦$6.5⟧ billion in 2026, led by ⟦sparkling water¦energy drinks⟧.
- kind: finance
  context:
  - |-
    Pemberly Rail, cash flow summary ($m), 2026 / 2025
    Operating activities: 1,320 / 1,185
    Investing activities: (910) / (640)
    Financing activities: (355) / (590)
    Investing outflows rose with the purchase of 40 locomotives.
  turns:
  - q: Which activity brought in cash in 2026?
    a: |-
      ⟦Operating¦Financing⟧ activities did, generating ⟦$1,320¦$1,185⟧ million.
  - q: What about investing?
    a: |-
      Investing ⟦used¦provided⟧ ⟦$910¦$640⟧ million in 2026, as the company bought 40 ⟦locomotives¦freight wagons⟧.
- kind: finance
  context:
  - |-
    Nimbus Desk key metrics
    | | FY27 | FY26 |
    | Annual recurring revenue | $186m | $149m |
    | Customers | 4,310 | 3,720 |
    | Net retention | 108% | 115% |
    Retention softened as small businesses reduced seats.
  turns:
  - q: Latest ARR?
    a: |-
      ⟦$186¦$149⟧ million
  - q: Is retention improving?
    a: |-
      ⟦No, it declined¦Yes, it improved⟧ to 108%. Management points to ⟦small businesses¦large enterprises⟧ cutting seats⟦¦ and tougher competition⟧.
- kind: finance
  context:
  - |-
    Note 14, Contingencies, Arden Chemical ($m)
    Environmental reserve: 88 (2026), 61 (2025)
    Legal reserve: 24 (2026), 30 (2025)
    The company is a defendant in a class action over groundwater contamination. Trial is set for March 2028, and no loss can yet be estimated.
  turns:
  - q: Any material litigation?
    a: |-
      Yes, Arden faces a class action over ⟦groundwater contamination¦price fixing⟧, going to trial in ⟦March¦October⟧ 2028. It ⟦cannot yet estimate a loss¦estimates a $24 million loss⟧.
  - q: 2026 environmental reserve?
    a: |-
      ⟦$88¦$61¦$24⟧ million.
- kind: finance
  context:
  - |-
    Inventories of Galt Machinery (in thousands of dollars)
    Raw materials 42,100
    Work in process 18,700
    Finished goods 63,500
    Total 124,300
    Inventories are stated at the lower of cost or net realisable value, using the FIFO method.
  turns:
  - q: Total inventory in millions?
    a: |-
      ⟦$124.3¦$12.4¦$63.5⟧ million
  - q: Biggest category and costing method?
    a: |-
      ⟦Finished goods¦Raw materials⟧ are the largest category, and costs are measured on a ⟦first-in, first-out¦last-in, first-out⟧ basis.
- kind: finance
  context:
  - |-
    Corvid Telecom subscribers (thousands), Q4 / Q3
    Mobile 9,140 / 9,020
    Broadband 2,310 / 2,295
    Pay TV 870 / 915
    Average monthly revenue per mobile user was €17.80, unchanged from the third quarter.
  turns:
  - q: Which business is shrinking?
    a: |-
      ⟦Pay TV¦Broadband⟧ is shrinking, having lost ⟦45,000¦55,000⟧ subscribers in the quarter.
  - q: Mobile ARPU?
    a: |-
      It was ⟦€17.80¦€18.70⟧ a month, ⟦the same as in¦higher than in⟧ Q3.
- kind: finance
  context:
  - |-
    Acquisition of Teal Labs: purchase price allocation ($m)
    Goodwill 410
    Intangible assets 220
    Net tangible assets 70
    Total consideration 700
    The deal closed on 1 April 2026 and was paid entirely in cash.
  turns:
  - q: What did they pay for Teal?
    a: |-
      They paid ⟦$700¦$410⟧ million, all in ⟦cash¦stock⟧, and the deal closed in ⟦April¦January⟧ 2026.
  - q: Intangibles recognised, excluding goodwill?
    a: |-
      ⟦$220¦$70⟧ million
- kind: finance
  context:
  - |-
    Pension plan status, Whitlow Steel (£m), 2026 and 2025
    Plan assets: 1,900 and 1,760
    Benefit obligation: 2,100 and 2,180
    Discount rate: 4.8% and 4.3%
    The company expects to contribute £55 million in 2027.
  turns:
  - q: Is the plan fully funded?
    a: |-
      At the end of 2026 the plan had a ⟦deficit¦surplus⟧ of ⟦£200¦£420⟧ million.
  - q: Next year's contribution?
    a: |-
      Whitlow expects to pay in ⟦£55¦£48⟧ million in 2027.
- kind: finance
  context:
  - |-
    Solenne Hotels, first half
    | | 2027 | 2026 |
    | Occupancy | 74% | 71% |
    | Average daily rate | €162 | €155 |
    | Adjusted EBITDA | €98m | €84m |
    Leisure demand was strong, while corporate bookings were flat.
  turns:
  - q: H1 2027 adjusted EBITDA?
    a: |-
      ⟦€98m¦€84m¦$98m⟧
  - q: What drove the half?
    a: |-
      Occupancy gained ⟦three¦five⟧ points and the average rate rose to ⟦€162¦€155⟧, with strong ⟦leisure¦corporate⟧ demand.
- kind: finance
  context:
  - |-
    Shareholder returns, Ridgeway Stores, fiscal 2026
    Shares repurchased: 6.0 million
    Average price: $50.00
    Total cost: $300 million
    Remaining authorisation: $450 million
    The company does not currently pay a dividend.
  turns:
  - q: How much buyback capacity remains?
    a: |-
      ⟦$450¦$300⟧ million.
  - q: How does it return cash?
    a: |-
      Ridgeway bought back ⟦6¦5⟧ million shares at an average of $50 and ⟦pays no¦also pays a⟧ dividend.
- kind: finance
  context:
  - |-
    Aldous Defence order book ($bn), 2026 vs 2025
    New orders 5.4 vs 3.9
    Sales 4.2 vs 4.0
    Backlog 12.6 vs 11.4
    About 35% of backlog is expected to convert to sales within twelve months. Government customers make up 88% of sales.
  turns:
  - q: Current backlog?
    a: |-
      Backlog ⟦grew¦shrank⟧ to ⟦$12.6¦$11.4⟧ billion, and about ⟦35%¦53%⟧ should become sales within a year.
  - q: Government share of sales?
    a: |-
      ⟦88%¦35%⟧
- kind: finance
  context:
  - |-
    Property and equipment, Moss Dairy ($000)
    Land 3,200
    Buildings 21,400
    Machinery 35,900
    Accumulated depreciation (24,500)
    Net 36,000
    Depreciation expense was $4.1 million. Machinery is depreciated on a straight-line basis over ten years.
  turns:
  - q: Net PP&E?
    a: |-
      ⟦$36.0¦$35.9¦$24.5⟧ million
  - q: Tell me about depreciation.
    a: |-
      The charge was ⟦$4.1¦$24.5⟧ million, with machinery written off evenly over ⟦ten¦fifteen⟧ years⟦¦ and buildings over forty⟧.
- kind: finance
  context:
  - |-
    Fairhaven Credit loan quality, 2026 (2025)
    Gross loans $8.9bn ($8.1bn)
    Non-performing ratio 2.4% (1.7%)
    Provision for credit losses $132m ($74m)
    The deterioration was concentrated in auto loans. Mortgage performance was stable.
  turns:
  - q: How is credit quality?
    a: |-
      It ⟦worsened¦improved⟧, with ⟦2.4%¦1.7%⟧ of loans now non-performing. The change came mainly from ⟦auto loans¦mortgages⟧.
  - q: 2025 provision?
    a: |-
      ⟦$74¦$132⟧ million
- kind: finance
  context:
  - |-
    Kiyora Electric, year ended March (¥ billion)
    Net sales 640
    Operating profit 64
    Net profit 41
    A weaker yen added ¥9 billion to operating profit. Overseas markets accounted for 58% of net sales.
  turns:
  - q: Operating margin?
    a: |-
      ⟦10%¦6.4%¦12%⟧
  - q: Did currency matter?
    a: |-
      Yes, the ⟦weaker¦stronger⟧ yen ⟦lifted¦reduced⟧ operating profit by ⟦¥9 billion¦¥9 million⟧.
- kind: finance
  context:
  - |-
    Future lease payments, Bramble Cafes ($m)
    2027: 46
    2028: 43
    2029: 38
    Thereafter: 151
    Total: 278
    The weighted average remaining lease term is 7.2 years and the weighted average discount rate is 5.1%.
  turns:
  - q: What's due in 2028?
    a: |-
      ⟦$43¦$46¦$38⟧ million
  - q: Summarise the commitments.
    a: |-
      Future payments total ⟦$278¦$151⟧ million, and the leases have ⟦7.2¦5.1⟧ years left on average.
- kind: finance
  context:
  - |-
    Oriel Energy quarterly results ($m)
    Quarter, Revenue, Net income
    Q1, 880, 72
    Q2, 790, (15)
    Q3, 845, 58
    Q4, 1,010, 104
    The second quarter included an unplanned refinery shutdown lasting five weeks.
  turns:
  - q: Were all quarters profitable?
    a: |-
      No, Oriel lost ⟦$15¦$58⟧ million in the ⟦second¦third⟧ quarter, when a refinery was down for five ⟦weeks¦days⟧.
  - q: Best quarter for revenue?
    a: |-
      ⟦Q4¦Q1⟧, with $1.01 billion.
- kind: finance
  context:
  - |-
    Hopewell Trust statement of activities
    Donations $12.4m
    Grants received $5.1m
    Programme spending $14.0m
    Fundraising costs $1.6m
    Administration $1.2m
    Unrestricted reserves equal five months of spending, against a target of six.
  turns:
  - q: Main source of income?
    a: |-
      ⟦Donations¦Grants⟧ are the main source, at ⟦$12.4¦$14.0⟧ million.
  - q: Are reserves on target?
    a: |-
      Reserves cover ⟦five¦eight⟧ months of spending, which ⟦falls short of¦exceeds⟧ the target.
- kind: finance
  context:
  - |-
    Workforce of Tamsin Apparel at year end, 2026 / 2025
    Full-time 8,200 / 8,900
    Part-time 5,600 / 5,100
    Staff costs €512m / €498m
    Approximately 30% of employees are covered by collective agreements, which expire in 2028.
  turns:
  - q: How did full-time headcount move?
    a: |-
      It ⟦fell¦rose⟧ by ⟦700¦500⟧ to 8,200.
  - q: Union exposure?
    a: |-
      About ⟦30%¦40%⟧ of staff are under collective agreements that run until ⟦2028¦2027⟧.⟦¦ There were no strikes during the year.⟧
- kind: finance
  context:
  - |-
    Capital structure, Denholm Utilities ($m)
    Total debt 3,000
    Cash 400
    Shareholders' equity 2,000
    Interest expense 135
    In June the company's credit rating was raised to BBB+ with a stable outlook. 85% of debt is at fixed rates.
  turns:
  - q: Net debt?
    a: |-
      ⟦$2,600¦$3,400¦$2,400⟧ million
  - q: Rating and rate risk?
    a: |-
      Denholm was ⟦upgraded¦downgraded⟧ to BBB+ with a ⟦stable¦negative⟧ outlook. Most of its debt carries ⟦fixed¦floating⟧ rates.
- kind: finance
  context:
  - |-
    Zephyr Bikes, gross margin by channel
    | Channel | 2026 | 2025 |
    | Direct | 48% | 45% |
    | Dealers | 29% | 31% |
    Direct margin benefited from lower freight costs. Dealer margin was reduced by clearance discounts.
  turns:
  - q: Why did dealer margin change?
    a: |-
      It ⟦slipped¦climbed⟧ to 29% because of ⟦clearance discounts¦freight costs⟧.
  - q: Direct margin in 2025?
    a: |-
      ⟦45%¦48%¦31%⟧

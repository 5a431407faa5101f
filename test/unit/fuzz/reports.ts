/** A small report of each runner. */
export const JUNIT = `<?xml version="1.0" encoding="UTF-8"?>
<testsuites><testsuite name="test/fare.test.js" timestamp="2026-03-02T10:00:00" file="test/fare.test.js">
<testcase classname="test/fare.test.js" name="fare &gt; is free, then two" time="0.01"/>
<testcase classname="hire.FareTest" name="isFree[1]" time="1,5"><failure message="expected 0" type="AssertionError"><![CDATA[Error: expected 0
    at fare (src/fare.js:2:7)]]></failure><system-out>&#27;[31mred</system-out></testcase>
<testcase name="late"><skipped/><flakyFailure message="once"/></testcase><error message="load"/>
</testsuite><!-- fail 1 --></testsuites>
`;

export const JEST = JSON.stringify({
  startTime: 1,
  testResults: [
    {
      name: '/hire/test/fare.test.js',
      status: 'failed',
      assertionResults: [
        {
          ancestorTitles: ['fare'],
          title: 'is free',
          status: 'failed',
          failureMessages: ['Error: no\n at a'],
        },
      ],
    },
  ],
});

export const PLAYWRIGHT = JSON.stringify({
  config: { rootDir: '/hire' },
  stats: { startTime: '2026-03-02T10:00:00Z' },
  errors: [{ message: 'Cannot find fare imported from a.js' }],
  suites: [
    {
      title: 'test/fare.test.js',
      suites: [{ title: 'fare' }],
      specs: [{ title: 'is free', tests: [{ status: 'flaky', results: [{ errors: [{ message: 'no' }] }] }] }],
    },
  ],
});

export const PIT = `<mutations><mutation detected="true" status="KILLED"><sourceFile>Fare.java</sourceFile>
<mutatedClass>hire.Fare</mutatedClass><lineNumber>2</lineNumber><mutator>a.b.Negate</mutator>
<killingTests>hire.FareTest.[engine:junit-jupiter]/[class:hire.FareTest]/[method:isFree()]|hire.FareTest.paid(hire.FareTest)</killingTests>
<description>negated</description></mutation></mutations>
`;

import { describe, expect, it } from 'vitest';
import { testsDeclaredIn } from '../../../src/main/core/testing/declared-tests';
import { parseLocation } from '../../../src/main/core/testing/location';
import { isEmptyTest } from '../../../src/main/core/testing/test-body';
import { findTestSpan } from '../../../src/main/core/testing/test-code';
import { bind, readJunit } from './support';

const FILES = {
  'fare.test.js': `describe('fare', () => {
  it('is free', () => { run(); });
  it('is free', () => { run(); });
  it.each([1, 2])('costs %i', () => { run(); });
});
it('is free', () => { run(); });
`,
  'fare_test.go': 'package fare\nfunc TestFare(t *testing.T) {\n\tt.Run("a/b c", func(t *testing.T) {})\n}\n',
  'fare_spec.rb': `RSpec.describe Fare do
  describe '#price' do
    it "is free" do
      expect(price(30)).to eq 0
    end
    it('is paid') { expect(price(31)).to eq 2 }
    it 'is capped'
  end
end
`,
  'fare_test.rb': `class FareTest < Minitest::Test
  def test_free
    assert_equal 0, price(30)
  end

  test "is paid" do
  end
end
`,
  'FareTest.php': `<?php
final class FareTest extends TestCase {
  public function testFree(): void { $this->assertSame(0, price(30)); }
  #[Test]
  public function paid(): void { $this->assertSame(2, price(31)); }
  private function helper() {}
}
`,
  'fare.feature': `# language: en
@fares
Feature: Fares v1.2
  Scenario: Free
    Given a note
      """
      Scenario: Quoted
      """

  Scenario: Free - twice
    Given two rides

  Rule: Long rides
    Scenario Outline: Ride of <minutes>
      Given a ride of <minutes>
      Examples: Paid
        | minutes |
        | 31      |

    Scenario: Unwritten
`,
};

const declared = (path: string) => testsDeclaredIn({ path, text: FILES[path] });
const reported = (...cases: string[]) => readJunit(`<testsuite name="all">${cases.join('')}</testsuite>`);
const passed = (classname: string, name: string, more = '', inside = '') =>
  `<testcase classname="${classname}" name="${name}" ${more}>${inside}</testcase>`;
const failed = (classname: string, name: string, more = '') => passed(classname, name, more, '<failure/>');
const resultsOf = (path: string, cases) => {
  const locations = declared(path).map(({ location }) => location);
  return Object.values(bind(FILES, cases, locations).results);
};

it.each([
  ['fare.test.js', ['fare::is free', 'fare::costs ${…}', 'is free']],
  ['fare_test.go', ['TestFare', 'TestFare::a b_c']],
  ['fare_spec.rb', ['Fare::#price::is free', 'Fare::#price::is paid', 'Fare::#price::is capped']],
  ['fare_test.rb', ['FareTest::test_free', 'FareTest::test_is_paid']],
  ['FareTest.php', ['FareTest::testFree', 'FareTest::paid']],
  [
    'fare.feature',
    ['Free', 'Free - twice', 'Long rides::Ride of <minutes>', 'Long rides::Unwritten'].map(
      (name) => `Fares v1.2::${name}`,
    ),
  ],
])('names each test of %s so that the name leads back to it', (path, names) => {
  const tests = declared(path);
  expect(tests.map(({ location }) => location)).toEqual(names.map((name) => `${path}::${name}`));
  const lines = tests.map(({ location }) => findTestSpan(FILES[path], parseLocation(location).name)?.line);
  expect(lines).toEqual(tests.map(({ line }) => line));
});

it('sees that a scenario or a Ruby test is empty', () => {
  const isEmpty = (file: string, name: string) => isEmptyTest({ file, text: FILES[file], name });
  expect([isEmpty('fare.feature', 'Unwritten'), isEmpty('fare_test.rb', 'test_is_paid')]).toEqual([
    true,
    true,
  ]);
  expect([isEmpty('fare.feature', 'Free'), isEmpty('fare_test.rb', 'test_free')]).toEqual([false, false]);
});

it('takes no feature that another language quotes for Gherkin', () => {
  const text = 'TEXT = """\nFeature: Fares\n  Scenario: Free\n"""\ndef test_parse():\n    parse(TEXT)\n';
  expect(testsDeclaredIn({ path: 'test_a.py', text })).toMatchObject([{ titles: ['test_parse'] }]);
});

describe('a report binds', () => {
  it.each([
    ['Cucumber', 'Fares v1.2', 'Long rides - Ride of &lt;minutes> - Paid - #1.1: Ride of 31'],
    ['Cucumber for Ruby', 'Fares v1.2', 'Ride of 31 (outline example : | 31 |)'],
    ['behave', 'features.fare.Fares v1.2', 'Ride of 31 -- @1.1 Paid'],
  ])('to scenarios, from %s', (_, feature, row) => {
    const cases = reported(
      passed(feature, 'Free'),
      failed(feature, 'Free - twice'),
      passed(feature, row),
      failed(feature, row.replaceAll('31', '45')),
      passed('Docks', 'Unwritten'),
      passed('features.dock.Fares v1.2', 'Unwritten'),
    );
    expect(resultsOf('fare.feature', cases)).toEqual(['pass', 'fail', 'fail', 'missing']);
  });

  it('to RSpec, Minitest and PHPUnit', () => {
    const [spec, mini, php] = ['./fare_spec.rb', 'fare_test.rb', '/app/FareTest.php'].map(
      (at) => `file="${at}"`,
    );
    const cases = reported(
      passed('fare_spec', 'Fare#price is free', spec),
      failed('fare_spec', 'Fare#price is paid', spec),
      passed('FareTest', 'test_free', mini),
      passed('Tests.FareTest', 'testFree', php),
      passed('Tests.FareTest', 'paid with data set #0', php),
      failed('Tests.FareTest', 'paid with data set #1', php),
    );
    expect(resultsOf('fare_spec.rb', cases)).toEqual(['pass', 'fail', 'missing']);
    expect(resultsOf('fare_test.rb', cases)).toEqual(['pass', 'missing']);
    expect(resultsOf('FareTest.php', cases)).toEqual(['pass', 'fail']);
  });
});

it('gives the subtests of a Go helper to the one test that calls it, and to none of several', () => {
  const helper = (name) =>
    `func ${name}(t *testing.T) {\n\tt.Run("free", func(t *testing.T) { t.Fail() })\n}\n`;
  const text = `package fare\n${helper('once')}${helper('twice')}func TestFare(t *testing.T) {
\tt.Run("short", func(t *testing.T) {\n\t\tonce(t)\n\t})\n\ttwice(t)\n}\nfunc TestCap(t *testing.T) {\n\ttwice(t)\n}\n`;
  const inHelpers = testsDeclaredIn({ path: 'fare_test.go', text }).filter(({ titles }) =>
    titles.includes('free'),
  );
  expect(inHelpers).toMatchObject([{ titles: ['TestFare', 'short', 'free'], line: 3 }]);
});

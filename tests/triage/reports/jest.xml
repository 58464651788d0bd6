<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="6" failures="4" errors="1" time="0.745">
  <testsuite name="cart" errors="0" failures="4" skipped="1" timestamp="2027-01-02T09:22:06" time="0.536" tests="6">
    <testcase classname="cart is empty at first" name="cart is empty at first" time="0.003">
    </testcase>
    <testcase classname="cart adds 2 items" name="cart adds 2 items" time="0.003">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: 20
Received: 10
    at toBe (/home/ci/shop/cart.test.js:4:102)
    at Object.&lt;anonymous&gt; (/home/ci/shop/node_modules/jest-each/build/bind.js:81:13)
    at Promise.then.completed (/home/ci/shop/node_modules/jest-circus/build/utils.js:298:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/home/ci/shop/node_modules/jest-circus/build/utils.js:231:10)
    at _callCircusTest (/home/ci/shop/node_modules/jest-circus/build/run.js:316:40)
    at _runTest (/home/ci/shop/node_modules/jest-circus/build/run.js:252:3)
    at _runTestsForDescribeBlock (/home/ci/shop/node_modules/jest-circus/build/run.js:126:9)
    at _runTestsForDescribeBlock (/home/ci/shop/node_modules/jest-circus/build/run.js:121:9)
    at run (/home/ci/shop/node_modules/jest-circus/build/run.js:71:3)
    at runAndTransformResultsToJestFormat (/home/ci/shop/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
    at jestAdapter (/home/ci/shop/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
    at runTestInternal (/home/ci/shop/node_modules/jest-runner/build/runTest.js:367:16)
    at runTest (/home/ci/shop/node_modules/jest-runner/build/runTest.js:444:34)</failure>
    </testcase>
    <testcase classname="cart adds 3 items" name="cart adds 3 items" time="0.001">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: 30
Received: 15
    at toBe (/home/ci/shop/cart.test.js:4:102)
    at Object.&lt;anonymous&gt; (/home/ci/shop/node_modules/jest-each/build/bind.js:81:13)
    at Promise.then.completed (/home/ci/shop/node_modules/jest-circus/build/utils.js:298:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/home/ci/shop/node_modules/jest-circus/build/utils.js:231:10)
    at _callCircusTest (/home/ci/shop/node_modules/jest-circus/build/run.js:316:40)
    at _runTest (/home/ci/shop/node_modules/jest-circus/build/run.js:252:3)
    at _runTestsForDescribeBlock (/home/ci/shop/node_modules/jest-circus/build/run.js:126:9)
    at _runTestsForDescribeBlock (/home/ci/shop/node_modules/jest-circus/build/run.js:121:9)
    at run (/home/ci/shop/node_modules/jest-circus/build/run.js:71:3)
    at runAndTransformResultsToJestFormat (/home/ci/shop/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
    at jestAdapter (/home/ci/shop/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
    at runTestInternal (/home/ci/shop/node_modules/jest-runner/build/runTest.js:367:16)
    at runTest (/home/ci/shop/node_modules/jest-runner/build/runTest.js:444:34)</failure>
    </testcase>
    <testcase classname="cart reads a missing item" name="cart reads a missing item" time="0">
      <failure>TypeError: Cannot read properties of undefined (reading &apos;price&apos;)
    at /home/ci/shop/cart.test.js:1:74
    at Array.reduce (&lt;anonymous&gt;)
    at total (/home/ci/shop/cart.test.js:1:74)
    at Object.total (/home/ci/shop/cart.test.js:5:38)
    at Promise.then.completed (/home/ci/shop/node_modules/jest-circus/build/utils.js:298:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/home/ci/shop/node_modules/jest-circus/build/utils.js:231:10)
    at _callCircusTest (/home/ci/shop/node_modules/jest-circus/build/run.js:316:40)
    at _runTest (/home/ci/shop/node_modules/jest-circus/build/run.js:252:3)
    at _runTestsForDescribeBlock (/home/ci/shop/node_modules/jest-circus/build/run.js:126:9)
    at _runTestsForDescribeBlock (/home/ci/shop/node_modules/jest-circus/build/run.js:121:9)
    at run (/home/ci/shop/node_modules/jest-circus/build/run.js:71:3)
    at runAndTransformResultsToJestFormat (/home/ci/shop/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
    at jestAdapter (/home/ci/shop/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
    at runTestInternal (/home/ci/shop/node_modules/jest-runner/build/runTest.js:367:16)
    at runTest (/home/ci/shop/node_modules/jest-runner/build/runTest.js:444:34)</failure>
    </testcase>
    <testcase classname="cart waits for the price service" name="cart waits for the price service" time="0.051">
      <failure>Error: thrown: &quot;Exceeded timeout of 50 ms for a test.
Add a timeout value to this test to increase the timeout, if this is a long-running test. See https://jestjs.io/docs/api#testname-fn-timeout.&quot;
    at test (/home/ci/shop/cart.test.js:6:3)
    at _dispatchDescribe (/home/ci/shop/node_modules/jest-circus/build/index.js:91:26)
    at describe (/home/ci/shop/node_modules/jest-circus/build/index.js:55:5)
    at Object.describe (/home/ci/shop/cart.test.js:2:1)
    at Runtime._execModule (/home/ci/shop/node_modules/jest-runtime/build/index.js:1439:24)
    at Runtime._loadModule (/home/ci/shop/node_modules/jest-runtime/build/index.js:1022:12)
    at Runtime.requireModule (/home/ci/shop/node_modules/jest-runtime/build/index.js:882:12)
    at jestAdapter (/home/ci/shop/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:77:13)
    at runTestInternal (/home/ci/shop/node_modules/jest-runner/build/runTest.js:367:16)
    at runTest (/home/ci/shop/node_modules/jest-runner/build/runTest.js:444:34)</failure>
    </testcase>
    <testcase classname="cart takes coupons" name="cart takes coupons" time="0">
      <skipped/>
    </testcase>
  </testsuite>
  <testsuite name="broken.test.js" errors="1" failures="0" skipped="0" timestamp="1970-01-01T00:00:00" time="0" tests="0">
    <testcase classname="Test suite failed to run" name="broken.test.js" time="0">
      <error>  ● Test suite failed to run

    Cannot find module &apos;./no-such-module&apos; from &apos;broken.test.js&apos;

    &gt; 1 | require(&quot;./no-such-module&quot;); test(&quot;x&quot;, () =&gt; {});
        |                            ^
      2 |

      at Resolver._throwModNotFoundError (node_modules/jest-resolve/build/resolver.js:427:11)
      at Object.&lt;anonymous&gt; (broken.test.js:1:28)
</error>
    </testcase>
    <testcase classname="Test suite failed to run" name="broken.test.js" time="0">
      <failure>{&quot;code&quot;:&quot;MODULE_NOT_FOUND&quot;,&quot;hint&quot;:&quot;&quot;,&quot;requireStack&quot;:[&quot;/home/ci/shop/broken.test.js&quot;],&quot;siblingWithSimilarExtensionFound&quot;:false,&quot;moduleName&quot;:&quot;./no-such-module&quot;,&quot;_originalMessage&quot;:&quot;Cannot find module &apos;./no-such-module&apos; from &apos;broken.test.js&apos;&quot;}</failure>
    </testcase>
  </testsuite>
</testsuites>
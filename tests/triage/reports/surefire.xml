<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="shop.CartTest" time="0.048" tests="4" errors="2" skipped="0" failures="1">
  <properties>
  </properties>
  <testcase name="passes" classname="shop.CartTest" time="0.058"/>
  <testcase name="sometimes" classname="shop.CartTest" time="0.001">
    <flakyFailure message="the cache was not warm ==&gt; expected: &lt;true&gt; but was: &lt;false&gt;" type="org.opentest4j.AssertionFailedError">
      <stackTrace><![CDATA[org.opentest4j.AssertionFailedError: the cache was not warm ==> expected: <true> but was: <false>
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertTrue.failNotTrue(AssertTrue.java:63)
	at org.junit.jupiter.api.AssertTrue.assertTrue(AssertTrue.java:36)
	at org.junit.jupiter.api.Assertions.assertTrue(Assertions.java:214)
	at shop.CartTest.sometimes(CartTest.java:11)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></stackTrace>
    </flakyFailure>
  </testcase>
  <testcase name="loads" classname="shop.CartTest" time="0.009">
    <error message="cannot open the database" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: cannot open the database
	at shop.CartTest$Db.open(CartTest.java:6)
	at shop.CartTest.loads(CartTest.java:9)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
Caused by: java.net.ConnectException: Connection refused
	... 5 more
]]></error>
    <rerunError message="cannot open the database" type="java.lang.IllegalStateException">
      <stackTrace><![CDATA[java.lang.IllegalStateException: cannot open the database
	at shop.CartTest$Db.open(CartTest.java:6)
	at shop.CartTest.loads(CartTest.java:9)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
Caused by: java.net.ConnectException: Connection refused
	... 5 more
]]></stackTrace>
    </rerunError>
  </testcase>
  <testcase name="saves" classname="shop.CartTest" time="0.006">
    <error message="cannot open the database" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: cannot open the database
	at shop.CartTest$Db.open(CartTest.java:6)
	at shop.CartTest.saves(CartTest.java:10)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
Caused by: java.net.ConnectException: Connection refused
	... 5 more
]]></error>
    <rerunError message="cannot open the database" type="java.lang.IllegalStateException">
      <stackTrace><![CDATA[java.lang.IllegalStateException: cannot open the database
	at shop.CartTest$Db.open(CartTest.java:6)
	at shop.CartTest.saves(CartTest.java:10)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
Caused by: java.net.ConnectException: Connection refused
	... 5 more
]]></stackTrace>
    </rerunError>
  </testcase>
  <testcase name="total" classname="shop.CartTest" time="0.008">
    <failure message="expected: &lt;20&gt; but was: &lt;10&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <20> but was: <10>
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:150)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:145)
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:531)
	at shop.CartTest.total(CartTest.java:8)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></failure>
    <system-out><![CDATA[adding 2 items
]]></system-out>
    <rerunFailure message="expected: &lt;20&gt; but was: &lt;10&gt;" type="org.opentest4j.AssertionFailedError">
      <stackTrace><![CDATA[org.opentest4j.AssertionFailedError: expected: <20> but was: <10>
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:150)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:145)
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:531)
	at shop.CartTest.total(CartTest.java:8)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></stackTrace>
      <system-out><![CDATA[adding 2 items
]]></system-out>
    </rerunFailure>
  </testcase>
  <testcase name="coupons" classname="shop.CartTest" time="0.0">
    <skipped message="void shop.CartTest.coupons() is @Disabled"/>
  </testcase>
</testsuite>

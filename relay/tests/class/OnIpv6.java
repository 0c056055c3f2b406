public class OnIpv6 extends Game {
    public static void main(String[] args) throws Exception {
        OnIpv6 game = new OnIpv6();
        boolean hasIpv6 = java.net.NetworkInterface.getByInetAddress(java.net.InetAddress.getByName("::1")) != null;
        game.ownAddress = hasIpv6 ? "::1" : "127.0.0.1";
        game.run(args);
    }
}
